<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>CameraPage</name>
    <message>
        <source>Tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole tour, a skyline cruise, or the drive alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind the vehicle, or in its seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cruising speed; at the far left, one that suits the vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How wide the camera sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Open file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a town, a saved tour or a GPX track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open place…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download any place from OpenStreetMap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent towns…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen a town, without a network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places in this file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to another town of the same file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open terrain…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat the town on an elevation raster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save tour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the town, route and camera as a small file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this view as a PNG file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export film…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Render the tour as a video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the town as a glTF model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the panels over the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debug overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show frame time and tile counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close TownTour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DropHint</name>
    <message>
        <source>Drop a town, a saved tour, a GPX track or terrain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ErrorDialog</name>
    <message>
        <source>That did not work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on as before</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>Export film</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Render a few frames, to learn how long the film will take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file, and start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size · %1×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The film&apos;s size in pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More frames are smoother, and take longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MP4 plays nearly everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shadows, reflections and detail, against speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown in the first seconds of the film</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn banner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the next turn in the film</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the minimap in the film</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a quick, small preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window stays usable while the film is made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Films</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys and mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closer and farther</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel, pinch, + −</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About a building</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly to a spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W A S D, arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sink and rise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit by key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume the tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause and play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debug overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave a mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1 – TownTour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to orbit, and fly with the arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The town in 3D</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MessageCard</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Show on openstreetmap.org</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click two or more stops in the scene or on the minimap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the last stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop picking, and drive the route</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Minimap</name>
    <message>
        <source>Click to fly there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NoDriverWindow</name>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close TownTour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpenFileDialog</name>
    <message>
        <source>Towns, tours and tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpenPlaceDialog</name>
    <message>
        <source>Open place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, LAT,LON or an openstreetmap.org link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is sent until you press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find this place, and download it from OpenStreetMap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download this place from OpenStreetMap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch terrain too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the hills as well, and keep them for offline use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get fresh data, even if this place is kept from before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search names with the public Nominatim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the names that you submit to OpenStreetMap&apos;s geocoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the terms that you accept by using it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or the address of your own geocoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any server that answers as Nominatim does</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpenTerrainDialog</name>
    <message>
        <source>Elevation rasters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open terrain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpenTrackDialog</name>
    <message>
        <source>GPX tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a GPX track</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlacesDialog</name>
    <message>
        <source>Places in this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to this place</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProblemsDialog</name>
    <message>
        <source>Show on openstreetmap.org</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProgressCard</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop, and leave everything as it was</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecentDialog</name>
    <message>
        <source>Recent towns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this town</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoutePage</name>
    <message>
        <source>Route · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best streets, the longest road, or your own way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a GPX track…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive a recorded track or a planned route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Travel by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which ways the route may use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side of the road</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SaveModelDialog</name>
    <message>
        <source>glTF models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SavePictureDialog</name>
    <message>
        <source>PNG pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SaveTourDialog</name>
    <message>
        <source>Saved tours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save tour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScenePage</name>
    <message>
        <source>Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solar time at the town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roof accent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much the roofs are lightened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Natural</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the buildings stand on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shadows, reflections and detail, against speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the names of landmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route ribbon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the route and its arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the land flat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SearchBox</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a street, an address or a place in this town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route through it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this town matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Crop radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the town is built</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chase distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far behind the vehicle the camera follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show these settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what was repaired or left out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StreetMap</name>
    <message>
        <source>Click to add a stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to fly there</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TileFailureDialog</name>
    <message>
        <source>No map tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close TownTour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue without tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with bare land around the town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the tile server again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to any moment of the tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Auto-tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the tour steer the camera (T)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download this town from OpenStreetMap, and tour it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TurnBanner</name>
    <message>
        <source>End of the route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 to go</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ViewButtons</name>
    <message>
        <source>Overview (1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From above (2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skyline (3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street level (4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the view (R)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app</name>
    <message>
        <source>--%1 is not an option of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs -o to say where to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>download needs a place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One town at a time: “%1” is one too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s name is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be %2, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an http or https URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the result: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not LAT,LON, a map link or a preset (%2). To look up other names, give --geocoder URL. The public one is %3; read %4 first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The geocoder knows no place called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a match for “%1” with --match N:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading %1 from %2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 map tiles in view did not arrive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png, .jpg or .webp, unlike “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This installation cannot write %1 pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model&apos;s name must end in .glb, unlike “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No frame lies between --start and --end. The tour lasts %1 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 of %2, about %3 min %4 s left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell the format of %1. End it in .mp4 or .webm, or in / for a folder of PNG files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ffmpeg ended early, with exit code %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ffmpeg crashed or was killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A video needs an even width and height, and %1x%2 has an odd one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making a video needs ffmpeg, which is not on the PATH. Install it, or give a folder for PNG files as the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A film&apos;s size and frame rate must be above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame does not have the film&apos;s size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The film has no frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is read-only, or not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open a window on. The snapshot and video commands need none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See towntour --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canceled. Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is larger than the 4 GB that glTF allows. Use a smaller radius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No usable graphics driver was found. On Linux, pictures need Vulkan: install mesa-vulkan-drivers, which also works without a graphics card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graphics device was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usage policy of tile.openstreetmap.org forbids rendering without a window. Leave out --tiles, or use a server of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map tiles did not arrive within %1 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serves map tiles of an OpenStreetMap file on loopback, and prints their URLs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The town. Default: the embedded one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle of the map. Default: the town&apos;s core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the map reaches, in meters. Default: 10000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port to listen on. Default: a free one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at most one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--port must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot load the map style “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window cannot be loaded. A Qt Quick module may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TownTour found no graphics driver that can draw in 3D. It needs OpenGL 3 or later: install your graphics card&apos;s driver, or Mesa&apos;s software renderer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LAT,LON in degrees, such as 59.617,17.723</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WIDTHxHEIGHT from 16x16 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a solar time with no zone, such as 2026-06-21T18:00</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two or more points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scenic, longest or a GPX file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none, or a URL with {z}, {x} and {y}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has format %2, from a newer TownTour. This one reads format %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a saved tour: it lacks &quot;format&quot;: 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an unknown key, &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; must be %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, &quot;town&quot; must be a file name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The town of %1 is missing: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seconds, or circle, descend or drive with a fraction, such as drive:0.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tour has no %1 phase.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::ChildCommand</name>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::CityModel</name>
    <message>
        <source>City</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Village</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hamlet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>District</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 object had problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 objects had problems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::Document</name>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building the town</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::Exporter</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier export is still running. Wait for it, or cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture cannot be saved while the window is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::FilmOptions</name>
    <message>
        <source>%L1 frames take about %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing a few frames…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::FramePacer</name>
    <message>
        <source>Frame time: %L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Render scale: %L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles visible: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles loaded: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles cached: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles evicted: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles failed: %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::PlaceFinder</name>
    <message>
        <source>“%1” is no preset, coordinate pair or link. To search by name, choose a geocoder below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The geocoder knows no place called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a match. Data © OpenStreetMap contributors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::RecentTowns</name>
    <message>
        <source>The built-in town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comes with TownTour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::SceneOptions</name>
    <message>
        <source>HH:mm</source>
        <comment>a time of day</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::ScenePicker</name>
    <message>
        <source>Building</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 high · %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::ServerProcess</name>
    <message>
        <source>The tile server %1 could not be started: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile server crashed or was killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile server ended with exit code %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::Session</name>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::Stage</name>
    <message>
        <source>© OpenStreetMap contributors</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::TileServer</name>
    <message>
        <source>The tile server delivered no tile within %1 seconds: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile server command is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it printed no loopback URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::TileService</name>
    <message>
        <source>Cannot listen on port %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for /map/{z}/{x}/{y}.png or /natural/{z}/{x}/{y}.png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only GET is served.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z must be 0 to %1, and x and y less than 2^z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too busy; try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile cannot be drawn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::TourController</name>
    <message>
        <source>Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::TownSearch</name>
    <message>
        <source>Street</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::Units</name>
    <message>
        <source>%1 ft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 km/h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mph</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Opens an OpenStreetMap town in 3D, circles it and drives its streets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints one JSON document about the built town.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the state of the tour as one JSON line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renders one finished frame, and prints its state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renders the tour as a film, or as numbered pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the town as a glTF model, with the tour as its camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloads a preset, LAT,LON, geo: URI or map link from Overpass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds, or a phase and a fraction, such as drive:0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints one line for each step over a whole loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves out the frames before this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves out the frames from this time on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quick, small preview.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only prints how long the film would take, as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a film&apos;s progress as JSON lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloads a place and opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Overpass server to download from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Nominatim-compatible server, to look up other names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of the geocoder&apos;s matches to take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1 [OPTIONS]
%2

Example: %3

</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE is OSM XML, PBF, Overpass JSON, GeoJSON, GeoPackage or a saved tour.
Without one, the embedded town is used.

</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands, each with its own --help:
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far around the place to download.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Center of the crop. Default: where most buildings are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius of the crop, 100 to 3000. Default: 750.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An elevation raster, or Terrarium tiles. Default: flat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route to drive. Default: scenic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point to route through. Give two or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network to route on. Default: car.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side of the road. Default: inferred from the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole tour, a skyline cruise, or the drive alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind the vehicle, or in its seat. Default: chase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance behind the vehicle, 10 to 150. Default: 30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cruising speed. Default: one that suits the vehicle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits the tour to this length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field of view across the shorter side. Default: 50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solar time at the town, such as 2026-06-21T18:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeps the sun to this time over the tour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much roofs are lightened. Default: 0.55.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modeled ground, or the street map. Default: natural.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names of landmarks. Default: on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route ribbon and its arrow. Default: on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What pictures and films show on top. Default: none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A title for the first seconds of a film.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size in pixels, or 720p, 1080p, 4k or portrait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second of a film. Default: 30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: auto in the window, high elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A {z}/{x}/{y} tile source. Default: our own server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attribution of that source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts and watches this tile server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many tile textures are kept. Default: 256.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ground reaches. Default: 12000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetches ahead along the tour from a remote source too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>osm</name>
    <message>
        <source>Cannot open %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2 at byte %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an http or https address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply from %1 was cut off before its end: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no color for “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A download&apos;s radius must be above 0 and at most %1 m. For a larger area, open a regional extract instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only places within %1° of the equator can be downloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The geocoder at %1 refused the search (HTTP status %2). Try later, or use another one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The geocoder at %1 answered with HTTP status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer like a Nominatim server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server sent a web page or other text instead of map data (HTTP status %1). Check its address, or try later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Overpass server rejected the query (HTTP status %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Overpass server does not accept requests from this program (HTTP status %1). Use another server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Overpass server has had too many requests from this address (HTTP status %1). Wait at least 30 seconds, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Overpass server is too busy (HTTP status %1). Try again in a few minutes, or use another server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Overpass server answered with HTTP status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It says: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Overpass server timed out or ran out of memory, so the download is incomplete. Try later, or with a smaller radius. It says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download is incomplete or damaged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has no map data there. Check that the latitude comes before the longitude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link %1 holds no latitude and longitude. Show the place on openstreetmap.org and copy an address that has #map= in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range: the latitude comes first and lies within ±90, and the longitude within ±180.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A terrain URL must be http or https, with {z}, {x} and {y} in it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The town spans %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives no heights for the town. %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 covers only %2% of the town. The rest is filled in smoothly from the heights around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds several rasters. Unpack the one with the heights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terrain file %1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1 as terrain. An SRTM file must be whole and keep its name, such as N42E001.hgt, which is all that tells its position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1 as terrain: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not say where on Earth it lies. Give it its coordinate system, for example with gdal_translate -a_srs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The raster lies outside its own coordinate system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The raster spans %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>latitude %1 to %2, longitude %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no single layer of heights. Extract one with gdal_translate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds colors, not heights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives its values in &quot;%2&quot;, which is not a known unit of height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not laid out in meters and names no unit for its heights. They are taken as meters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terrain tiles differ in size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has no tiles there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some terrain tiles could not be fetched, so the hills may lack detail. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a Terrarium tile: a PNG or WebP of heights, 256 or 512 pixels wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of its nodes are not in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of its members are not in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its outline is not closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its outline crosses itself and was repaired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no area or length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tag has an unusable value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its roof could not be built and is drawn flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is unclear on which side of it the water lies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It repeats another building and is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download timed out and is incomplete (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download failed and is incomplete (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is truncated: it ends in the middle of its data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged or truncated (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its coordinate system is a web link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coordinates are not degrees, and the file names no usable coordinate system. Export it again as WGS 84 (EPSG:4326).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to show: no feature has an OpenStreetMap attribute such as “building” or “highway”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area holds more than the limit of %L1 buildings. Choose a smaller radius or another center.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %L1 MB for its format. Cut the town out first, for example with “osmium extract” or “ogr2ogr”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder or a pipe, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is a web page, not OpenStreetMap data. Perhaps its download failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not OpenStreetMap data. TownTour reads OSM XML, PBF, Overpass JSON, GeoJSON and GeoPackage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is an archive. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius must be from 1 to %L1 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position is not on Earth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to show: every building and road in the file is marked as deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to show: the file has ways but not their nodes. Export it again with the nodes or with “out geom”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to show: the file holds no buildings, roads or areas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to show: the file holds no buildings, roads or areas near %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is damaged in line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file lists changes, not a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not OpenStreetMap data: it starts with &lt;%1&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing or no number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply is no PNG, JPEG or WebP image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tile is larger than %1 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unsafe redirect to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>osm::TileFetcher</name>
    <message>
        <source>The tile server %1 refuses this program (%2), so no more tiles are requested.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tour</name>
    <message>
        <source>The town is closed to cars, so the route is on foot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The town is closed to bikes, so the route is on foot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A route needs two or more points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point %1 is unreachable: it lies outside the town.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point %1 is unreachable: no usable road is within %2 m of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point %1 is unreachable: no legal route leads there from point %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route&apos;s points are all at one place on the road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The track never moves from one place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The track lies wholly outside the town.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The track leaves the town, so it was cut to %1 of its %2 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a GPX file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut short at line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not valid GPX at line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no track or route of two or more points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the track %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 has %2=&quot;%3&quot;, which is not a number of degrees from -%4 to %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
