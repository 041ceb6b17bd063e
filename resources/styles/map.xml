<?xml version="1.0" encoding="utf-8"?>
<!-- A light street map. Labels avoid the edges of a rendered block, so none is ever cut. -->
<Map srs="epsg:3857" background-color="#f3f0e9" buffer-size="32">
  <FontSet name="plain">
    <Font face-name="Inter Medium"/>
    <Font face-name="DejaVu Sans Book"/>
    <!--${noto}-->
  </FontSet>
  <FontSet name="italic">
    <Font face-name="Inter Italic"/>
    <Font face-name="DejaVu Sans Book"/>
    <!--${noto}-->
  </FontSet>
  <FontSet name="strong">
    <Font face-name="Inter SemiBold"/>
    <Font face-name="DejaVu Sans Book"/>
    <!--${noto}-->
  </FontSet>

  <Style name="areas" filter-mode="first">
    <Rule>
      <Filter>[kind] = 'water'</Filter>
      <PolygonSymbolizer fill="#a9d2e8" gamma="0.7" clip="true"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'built' or [kind] = 'ballast' or [kind] = 'gravel'</Filter>
      <PolygonSymbolizer fill="#eeeae2" gamma="0.7" clip="true"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'grass'</Filter>
      <PolygonSymbolizer fill="#d3e8c2" gamma="0.7" clip="true"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'wood'</Filter>
      <PolygonSymbolizer fill="#bcdab0" gamma="0.7" clip="true"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'scrub' or [kind] = 'wetland' or [kind] = 'pitch'</Filter>
      <PolygonSymbolizer fill="#c8e2bd" gamma="0.7" clip="true"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'farmland'</Filter>
      <PolygonSymbolizer fill="#f0efd6" gamma="0.7" clip="true"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'sand'</Filter>
      <PolygonSymbolizer fill="#f5ebcb" gamma="0.7" clip="true"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'paving' or [kind] = 'setts' or [kind] = 'timber'</Filter>
      <PolygonSymbolizer fill="#f8f7f4" gamma="0.7" clip="true"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'asphalt' or [kind] = 'rock'</Filter>
      <PolygonSymbolizer fill="#e8e6e2" gamma="0.7" clip="true"/>
    </Rule>
  </Style>

  <Style name="waterways" filter-mode="first">
    <Rule>
      <LineSymbolizer stroke="#a9d2e8" stroke-linecap="round" stroke-linejoin="round"
                      stroke-width="max([width_m] * @px_per_m, 1)"/>
    </Rule>
  </Style>

  <Style name="tunnels" filter-mode="first">
    <Rule>
      <LineSymbolizer stroke="#cfc9bd" stroke-opacity="0.5" stroke-dasharray="5,3" clip="true"
                      stroke-width="max([width_m] * @px_per_m * 0.6, 1)"/>
    </Rule>
  </Style>

  <Style name="buildings" filter-mode="first">
    <Rule>
      <Filter>@zoom &gt;= 16</Filter>
      <PolygonSymbolizer fill="#e0d9ce"/>
      <LineSymbolizer stroke="#cbc2b4" stroke-width="0.7"/>
    </Rule>
    <Rule><PolygonSymbolizer fill="#ded7cb"/></Rule>
  </Style>

  <Style name="casings" filter-mode="first">
    <Rule>
      <Filter>[kind] = 'path'</Filter>
      <LineSymbolizer stroke="#ffffff" stroke-opacity="0.85" stroke-linejoin="round"
                      stroke-width="max([width_m] * @px_per_m * 0.6, 1)"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'street'</Filter>
      <LineSymbolizer stroke="#d5d0c6" stroke-linecap="round" stroke-linejoin="round"
                      stroke-width="max([width_m] * @px_per_m, (@zoom - 11) * 0.9) + 1.5"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'service'</Filter>
      <LineSymbolizer stroke="#dbd6cc" stroke-linecap="round" stroke-linejoin="round"
                      stroke-width="max([width_m] * @px_per_m, 1.2) + 1.5"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'pedestrian'</Filter>
      <LineSymbolizer stroke="#d9d4cb" stroke-linecap="round" stroke-linejoin="round"
                      stroke-width="max([width_m] * @px_per_m, 1.5) + 1.5"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'secondary'</Filter>
      <LineSymbolizer stroke="#e3cf9a" stroke-linecap="round" stroke-linejoin="round"
                      stroke-width="max([width_m] * @px_per_m, (@zoom - 9) * 0.9) + 1.5"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'primary'</Filter>
      <LineSymbolizer stroke="#e2bd7c" stroke-linecap="round" stroke-linejoin="round"
                      stroke-width="max([width_m] * @px_per_m, (@zoom - 7) * 0.8) + 1.5"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'motorway'</Filter>
      <LineSymbolizer stroke="#dc9a62" stroke-linecap="round" stroke-linejoin="round"
                      stroke-width="max([width_m] * @px_per_m, @zoom * 0.4) + 1.5"/>
    </Rule>
  </Style>

  <Style name="ways" filter-mode="first">
    <Rule>
      <Filter>[kind] = 'street'</Filter>
      <LineSymbolizer stroke="#ffffff" stroke-linecap="round" stroke-linejoin="round"
                      stroke-width="max([width_m] * @px_per_m, (@zoom - 11) * 0.9)"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'service'</Filter>
      <LineSymbolizer stroke="#ffffff" stroke-linecap="round" stroke-linejoin="round"
                      stroke-width="max([width_m] * @px_per_m, 1.2)"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'pedestrian'</Filter>
      <LineSymbolizer stroke="#f8f7f4" stroke-linecap="round" stroke-linejoin="round"
                      stroke-width="max([width_m] * @px_per_m, 1.5)"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'secondary'</Filter>
      <LineSymbolizer stroke="#fff4cf" stroke-linecap="round" stroke-linejoin="round"
                      stroke-width="max([width_m] * @px_per_m, (@zoom - 9) * 0.9)"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'primary'</Filter>
      <LineSymbolizer stroke="#ffe3a3" stroke-linecap="round" stroke-linejoin="round"
                      stroke-width="max([width_m] * @px_per_m, (@zoom - 7) * 0.8)"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'motorway'</Filter>
      <LineSymbolizer stroke="#fbc48c" stroke-linecap="round" stroke-linejoin="round"
                      stroke-width="max([width_m] * @px_per_m, @zoom * 0.4)"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'railway'</Filter>
      <LineSymbolizer stroke="#b3b0b4" stroke-width="max(1.4 * @px_per_m, 0.7)"/>
    </Rule>
    <Rule>
      <Filter>[kind] = 'tram'</Filter>
      <LineSymbolizer stroke="#c9c4c4" stroke-width="0.8"/>
    </Rule>
  </Style>

  <Style name="places" filter-mode="first">
    <Rule>
      <Filter>[kind] = 'town' and @zoom &lt;= 15</Filter>
      <TextSymbolizer fontset-name="strong" size="13" fill="#33373d" avoid-edges="true"
                      halo-fill="rgba(255,255,255,0.85)" halo-radius="1.5" margin="3"
                      wrap-width="110">[name]</TextSymbolizer>
    </Rule>
    <Rule>
      <Filter>[kind] = 'district' and @zoom &lt;= 16</Filter>
      <TextSymbolizer fontset-name="strong" size="11.5" fill="#737882" avoid-edges="true"
                      halo-fill="rgba(255,255,255,0.85)" halo-radius="1.5" margin="3"
                      wrap-width="90" text-transform="uppercase" character-spacing="1">[name]</TextSymbolizer>
    </Rule>
    <Rule>
      <Filter>[kind] = 'station'</Filter>
      <TextSymbolizer fontset-name="strong" size="11" fill="#46699b" avoid-edges="true"
                      halo-fill="rgba(255,255,255,0.85)" halo-radius="1.5" margin="3"
                      wrap-width="80" repeat-distance="200">[name]</TextSymbolizer>
    </Rule>
  </Style>

  <Style name="line-names" filter-mode="first">
    <Rule>
      <Filter>[kind] = 'water'</Filter>
      <TextSymbolizer fontset-name="italic" size="12" fill="#3f7ba1" avoid-edges="true"
                      halo-fill="rgba(255,255,255,0.85)" halo-radius="1.5" margin="3"
                      placement="line" spacing="260" repeat-distance="120"
                      max-char-angle-delta="25">[name]</TextSymbolizer>
    </Rule>
    <Rule>
      <Filter>@zoom &gt;= 18</Filter>
      <TextSymbolizer fontset-name="plain" size="11.5" fill="#4a4d53" avoid-edges="true"
                      halo-fill="rgba(255,255,255,0.85)" halo-radius="1.5" margin="3"
                      placement="line" spacing="260" repeat-distance="120"
                      max-char-angle-delta="25">[name]</TextSymbolizer>
    </Rule>
    <Rule>
      <Filter>@zoom &lt; 18</Filter>
      <TextSymbolizer fontset-name="plain" size="10.5" fill="#4a4d53" avoid-edges="true"
                      halo-fill="rgba(255,255,255,0.85)" halo-radius="1.5" margin="3"
                      placement="line" spacing="260" repeat-distance="120"
                      max-char-angle-delta="25">[name]</TextSymbolizer>
    </Rule>
  </Style>

  <Style name="area-names" filter-mode="first">
    <Rule>
      <Filter>[kind] = 'water'</Filter>
      <TextSymbolizer fontset-name="italic" size="11" fill="#3f7ba1" avoid-edges="true"
                      halo-fill="rgba(255,255,255,0.85)" halo-radius="1.5" margin="3"
                      wrap-width="70" repeat-distance="200">[name]</TextSymbolizer>
    </Rule>
    <Rule>
      <Filter>[kind] = 'park'</Filter>
      <TextSymbolizer fontset-name="italic" size="11" fill="#4c7f45" avoid-edges="true"
                      halo-fill="rgba(255,255,255,0.85)" halo-radius="1.5" margin="3"
                      wrap-width="70">[name]</TextSymbolizer>
    </Rule>
    <Rule>
      <Filter>[kind] = 'landmark'</Filter>
      <TextSymbolizer fontset-name="plain" size="10.5" fill="#86735c" avoid-edges="true"
                      halo-fill="rgba(255,255,255,0.85)" halo-radius="1.5" margin="3"
                      wrap-width="60">[name]</TextSymbolizer>
    </Rule>
  </Style>

  <Layer name="areas" srs="epsg:3857"><StyleName>areas</StyleName></Layer>
  <Layer name="waterways" srs="epsg:3857"><StyleName>waterways</StyleName></Layer>
  <Layer name="tunnels" srs="epsg:3857"><StyleName>tunnels</StyleName></Layer>
  <Layer name="buildings" srs="epsg:3857"><StyleName>buildings</StyleName></Layer>
  <Layer name="ways" srs="epsg:3857">
    <StyleName>casings</StyleName>
    <StyleName>ways</StyleName>
  </Layer>
  <Layer name="places" srs="epsg:3857"><StyleName>places</StyleName></Layer>
  <Layer name="line-names" srs="epsg:3857"><StyleName>line-names</StyleName></Layer>
  <Layer name="area-names" srs="epsg:3857"><StyleName>area-names</StyleName></Layer>
</Map>
