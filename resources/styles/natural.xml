<?xml version="1.0" encoding="utf-8"?>
<!-- The land as the 3D scene colors it. Placeholders and [color] come from palette.json. -->
<Map srs="epsg:3857" background-color="${ground}" buffer-size="32">
  <!-- Has the server shade woods as tree crowns afterward. -->
  <Parameters><Parameter name="canopy">yes</Parameter></Parameters>

  <Style name="ground" filter-mode="first">
    <Rule>
      <Filter>[kind] = 'area'</Filter>
      <PolygonSymbolizer fill="[color]" gamma="0.7" clip="true"/>
    </Rule>
    <Rule>
      <LineSymbolizer stroke="[color]" stroke-width="[width_m] * @px_per_m"
                      stroke-linecap="round" stroke-linejoin="round"/>
    </Rule>
  </Style>

  <!-- The same on every side, so that it agrees with any sun. -->
  <Style name="shade">
    <Rule>
      <Filter>@zoom &gt;= 14</Filter>
      <LineSymbolizer stroke="#1e1a18" stroke-opacity="0.42" stroke-width="4.5 * @px_per_m"
                      stroke-linejoin="round"/>
    </Rule>
  </Style>

  <Style name="tops">
    <Rule><PolygonSymbolizer fill="[color]"/></Rule>
  </Style>

  <Layer name="ground" srs="epsg:3857"><StyleName>ground</StyleName></Layer>
  <Layer name="trees" srs="epsg:3857"><StyleName>tops</StyleName></Layer>
  <Layer name="buildings" srs="epsg:3857">
    <StyleName>shade</StyleName>
    <StyleName>tops</StyleName>
  </Layer>
</Map>
