void MAIN()
{
    FRAGCOLOR = texture(INPUT, INPUT_UV);
}
