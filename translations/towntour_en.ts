<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>app</name>
    <message numerus="yes">
        <source>%n shape(s) could not be worked out, and may be missing (%1).</source>
        <translation>
            <numerusform>%n shape could not be worked out, and may be missing (%1).</numerusform>
            <numerusform>%n shapes could not be worked out, and may be missing (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The film has no time for %n photo(s), which a longer one would show: %1.</source>
        <translation>
            <numerusform>The film has no time for %n photo, which a longer one would show: %1.</numerusform>
            <numerusform>The film has no time for %n photos, which a longer one would show: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n correction(s) are kept but not used, since the map has no such building: %1.</source>
        <translation>
            <numerusform>%n correction is kept but not used, since the map has no such building: %1.</numerusform>
            <numerusform>%n corrections are kept but not used, since the map has no such building: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>app::CityModel</name>
    <message numerus="yes">
        <source>%Ln object(s) could not be drawn</source>
        <translation>
            <numerusform>%Ln object could not be drawn</numerusform>
            <numerusform>%Ln objects could not be drawn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>app::ProblemList</name>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>osm::TileFetcher</name>
    <message numerus="yes">
        <source>it asks for a pause of %n minute(s)</source>
        <translation>
            <numerusform>it asks for a pause of %n minute</numerusform>
            <numerusform>it asks for a pause of %n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tour</name>
    <message numerus="yes">
        <source>The recording has %n gap(s), the first after %1 m. A gap is drawn dashed, since the way across it is a guess.</source>
        <translation>
            <numerusform>The recording has %n gap, after %1 m. A gap is drawn dashed, since the way across it is a guess.</numerusform>
            <numerusform>The recording has %n gaps, the first after %1 m. A gap is drawn dashed, since the way across it is a guess.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n fix(es) with no position.</source>
        <translation>
            <numerusform>Dropped %n fix with no position.</numerusform>
            <numerusform>Dropped %n fixes with no position.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n fix(es) that the track has twice.</source>
        <translation>
            <numerusform>Dropped %n fix that the track has twice.</numerusform>
            <numerusform>Dropped %n fixes that the track has twice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n fix(es) that no rider could have reached.</source>
        <translation>
            <numerusform>Dropped %n fix that no rider could have reached.</numerusform>
            <numerusform>Dropped %n fixes that no rider could have reached.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n fix(es) that drift around during a stop.</source>
        <translation>
            <numerusform>Dropped %n fix that drift around during a stop.</numerusform>
            <numerusform>Dropped %n fixes that drift around during a stop.</numerusform>
        </translation>
    </message>
</context>
</TS>
