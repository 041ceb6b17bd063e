<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AttributeRow</name>
    <message>
        <source>guessed</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>mapped</source>
        <translation>kartiert</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Take back this correction</source>
        <translation>Diese Korrektur zurücknehmen</translation>
    </message>
</context>
<context>
    <name>BuildingRows</name>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Its height with the roof</source>
        <translation>Die Höhe mit Dach</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Geschosse</translation>
    </message>
    <message>
        <source>How many floors it has under the roof</source>
        <translation>Wie viele Geschosse es unter dem Dach hat</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Dach</translation>
    </message>
    <message>
        <source>The shape of its roof</source>
        <translation>Die Form des Dachs</translation>
    </message>
    <message>
        <source>Wall color</source>
        <translation>Wandfarbe</translation>
    </message>
    <message>
        <source>The color of its walls</source>
        <translation>Die Farbe der Wände</translation>
    </message>
    <message>
        <source>Roof color</source>
        <translation>Dachfarbe</translation>
    </message>
    <message>
        <source>The color of its roof</source>
        <translation>Die Farbe des Dachs</translation>
    </message>
    <message>
        <source>Facade</source>
        <translation>Fassade</translation>
    </message>
    <message>
        <source>The kind of its walls and windows</source>
        <translation>Die Art der Wände und Fenster</translation>
    </message>
    <message>
        <source>Hide this building</source>
        <translation>Dieses Gebäude ausblenden</translation>
    </message>
    <message>
        <source>Leave it out of the picture, as when it has been torn down</source>
        <translation>Es im Bild weglassen, etwa wenn es abgerissen wurde</translation>
    </message>
</context>
<context>
    <name>CameraPage</name>
    <message>
        <source>Tour</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Komplett</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Kreisen</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Fahrt</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Verfolger</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Fahrer</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>How wide the camera sees</source>
        <translation>Wie breit der Blickwinkel der Kamera ist</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>What the camera follows</source>
        <translation>Wem die Kamera folgt</translation>
    </message>
    <message>
        <source>Depth of field</source>
        <translation>Schärfentiefe</translation>
    </message>
    <message>
        <source>At film quality, soften what is far from the target</source>
        <translation>In Filmqualität weichzeichnen, was fern vom Ziel liegt</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Highlights</translation>
    </message>
    <message>
        <source>The whole tour, a skyline cruise, the drive alone, or the best sights</source>
        <translation>Die ganze Tour, ein Rundflug, nur die Fahrt oder die besten Sehenswürdigkeiten</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Behind the vehicle, in its seat, or high over all of a ride</source>
        <translation>Hinter dem Fahrzeug, auf seinem Sitz oder hoch über der ganzen Fahrt</translation>
    </message>
    <message>
        <source>The cruising speed</source>
        <translation>Die Reisegeschwindigkeit</translation>
    </message>
    <message>
        <source>A speed that suits the vehicle</source>
        <translation>Ein Tempo, das zum Fahrzeug passt</translation>
    </message>
</context>
<context>
    <name>ColorButton</name>
    <message>
        <source>Any color, such as #a2644c or yellow</source>
        <translation>Eine beliebige Farbe, etwa #a2644c oder yellow</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Open file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Open place…</source>
        <translation>Ort öffnen…</translation>
    </message>
    <message>
        <source>Download any place from OpenStreetMap</source>
        <translation>Einen beliebigen Ort von OpenStreetMap herunterladen</translation>
    </message>
    <message>
        <source>Recent towns…</source>
        <translation>Letzte Städte…</translation>
    </message>
    <message>
        <source>Reopen a town, without a network</source>
        <translation>Eine Stadt erneut öffnen, ohne Netzwerk</translation>
    </message>
    <message>
        <source>Places in this file…</source>
        <translation>Orte in dieser Datei…</translation>
    </message>
    <message>
        <source>Jump to another town of the same file</source>
        <translation>Zu einer anderen Stadt derselben Datei wechseln</translation>
    </message>
    <message>
        <source>Open terrain…</source>
        <translation>Gelände öffnen…</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>Bild speichern…</translation>
    </message>
    <message>
        <source>Export film…</source>
        <translation>Film exportieren…</translation>
    </message>
    <message>
        <source>Render the tour as a video</source>
        <translation>Die Tour als Video rendern</translation>
    </message>
    <message>
        <source>Export model…</source>
        <translation>Modell exportieren…</translation>
    </message>
    <message>
        <source>Save the town as a glTF model</source>
        <translation>Die Stadt als glTF-Modell speichern</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Show the minimap</source>
        <translation>Die Minikarte anzeigen</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bedienfelder</translation>
    </message>
    <message>
        <source>Show the panels over the scene</source>
        <translation>Die Bedienfelder über der Szene anzeigen</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>Show all settings</source>
        <translation>Alle Einstellungen anzeigen</translation>
    </message>
    <message>
        <source>Debug overlay</source>
        <translation>Debug-Anzeige</translation>
    </message>
    <message>
        <source>Show frame time and tile counts</source>
        <translation>Renderzeit und Kachelzahlen anzeigen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Fill the screen</source>
        <translation>Den ganzen Bildschirm nutzen</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>List the keys</source>
        <translation>Die Tastenbelegung anzeigen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Close TownTour</source>
        <translation>TownTour schließen</translation>
    </message>
    <message>
        <source>Open a town, a saved tour or a track</source>
        <translation>Eine Stadt, eine gespeicherte Tour oder einen Track öffnen</translation>
    </message>
    <message>
        <source>Seat the town on one or more elevation rasters</source>
        <translation>Die Stadt auf ein oder mehrere Höhenraster setzen</translation>
    </message>
    <message>
        <source>Problems in the map…</source>
        <translation>Probleme in der Karte…</translation>
    </message>
    <message>
        <source>List what was repaired or left out</source>
        <translation>Anzeigen, was repariert oder ausgelassen wurde</translation>
    </message>
    <message>
        <source>Settings in force…</source>
        <translation>Geltende Einstellungen…</translation>
    </message>
    <message>
        <source>See and reset every setting that differs from its default</source>
        <translation>Alle Einstellungen sehen und zurücksetzen, die vom Standard abweichen</translation>
    </message>
    <message>
        <source>Save this view as a picture</source>
        <translation>Diese Ansicht als Bild speichern</translation>
    </message>
    <message>
        <source>Save tour</source>
        <translation>Tour speichern</translation>
    </message>
    <message>
        <source>Save the town, route and shots as a small file</source>
        <translation>Ort, Route und Szenen als kleine Datei speichern</translation>
    </message>
    <message>
        <source>Save tour as…</source>
        <translation>Tour speichern unter …</translation>
    </message>
    <message>
        <source>Save it under another name</source>
        <translation>Unter einem anderen Namen speichern</translation>
    </message>
    <message>
        <source>Edit film</source>
        <translation>Film bearbeiten</translation>
    </message>
    <message>
        <source>Choose the film&apos;s shots, captions, logo and music (F2)</source>
        <translation>Szenen, Texte, Logo und Musik des Films wählen (F2)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Die letzte Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>Die Änderung wieder ausführen</translation>
    </message>
    <message>
        <source>Show what is guessed</source>
        <translation>Geschätztes zeigen</translation>
    </message>
    <message>
        <source>Color the buildings by what the map lacks</source>
        <translation>Die Gebäude danach färben, was der Karte fehlt</translation>
    </message>
    <message>
        <source>Corrections…</source>
        <translation>Korrekturen…</translation>
    </message>
    <message>
        <source>List the buildings that you have corrected or hidden</source>
        <translation>Die korrigierten und ausgeblendeten Gebäude auflisten</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Find your house, or film your town or a ride (F1)</source>
        <translation>Ihr Haus finden, Ihre Stadt oder eine Fahrt filmen (F1)</translation>
    </message>
    <message>
        <source>Find my house</source>
        <translation>Mein Haus finden</translation>
    </message>
    <message>
        <source>Give it its color, and send a picture</source>
        <translation>Farbe geben und ein Bild senden</translation>
    </message>
    <message>
        <source>Film this town</source>
        <translation>Diese Stadt filmen</translation>
    </message>
    <message>
        <source>Its best sights in 45 seconds</source>
        <translation>Das Schönste in 45 Sekunden</translation>
    </message>
    <message>
        <source>Film a ride</source>
        <translation>Eine Fahrt filmen</translation>
    </message>
    <message>
        <source>From a GPX or FIT file, for a phone too</source>
        <translation>Aus GPX oder FIT, auch fürs Handy</translation>
    </message>
    <message>
        <source>Improve the map</source>
        <translation>Die Karte verbessern</translation>
    </message>
    <message>
        <source>See which houses lack a height</source>
        <translation>Sehen, wo die Höhe fehlt</translation>
    </message>
</context>
<context>
    <name>ConsentDialog</name>
    <message>
        <source>Contact this server?</source>
        <translation>Diesen Server kontaktieren?</translation>
    </message>
    <message>
        <source>Fetch the terrain</source>
        <translation>Gelände abrufen</translation>
    </message>
    <message>
        <source>Contact the server</source>
        <translation>Den Server kontaktieren</translation>
    </message>
    <message>
        <source>Open without terrain</source>
        <translation>Ohne Gelände öffnen</translation>
    </message>
    <message>
        <source>Send nothing, and show the town on flat land</source>
        <translation>Nichts senden und die Stadt auf ebenem Land zeigen</translation>
    </message>
    <message>
        <source>This file takes its terrain from %1. Fetching it tells that server your address and where the town is. Nothing has been sent.</source>
        <translation>Diese Datei bezieht ihr Gelände von %1. Beim Abruf erfährt dieser Server Ihre IP-Adresse und wo die Stadt liegt. Es wurde nichts gesendet.</translation>
    </message>
</context>
<context>
    <name>CorrectionsDialog</name>
    <message>
        <source>Corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>They are saved with the tour. The map file is never changed.</source>
        <translation>Sie werden mit der Tour gespeichert. Die Kartendatei wird nie verändert.</translation>
    </message>
    <message>
        <source>Take back this correction</source>
        <translation>Diese Korrektur zurücknehmen</translation>
    </message>
    <message>
        <source>Fly there</source>
        <translation>Hinfliegen</translation>
    </message>
</context>
<context>
    <name>DriveRows</name>
    <message>
        <source>Starts at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>How far along the route the shot begins</source>
        <translation>Wo auf der Route die Szene beginnt</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Verfolger</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Fahrer</translation>
    </message>
    <message>
        <source>Pause at each stop</source>
        <translation>Pause an jedem Halt</translation>
    </message>
    <message>
        <source>How long the vehicle waits at the stops on its way</source>
        <translation>Wie lange das Fahrzeug an den Halten unterwegs wartet</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Behind the vehicle, in its seat, or high over all of a ride</source>
        <translation>Hinter dem Fahrzeug, auf seinem Sitz oder hoch über der ganzen Fahrt</translation>
    </message>
</context>
<context>
    <name>DropHint</name>
    <message>
        <source>Drop a town, a saved tour, tracks, photos, terrain, a logo or music</source>
        <translation>Stadt, gespeicherte Tour, Tracks, Fotos, Gelände, Logo oder Musik hier ablegen</translation>
    </message>
</context>
<context>
    <name>ErrorDialog</name>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Go on as before</source>
        <translation>Wie bisher fortfahren</translation>
    </message>
</context>
<context>
    <name>ExportButton</name>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Choose a file, and start</source>
        <translation>Eine Datei wählen und starten</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>Use the whole folder</source>
        <translation>Ganzen Ordner verwenden</translation>
    </message>
    <message>
        <source>Take every file in this folder</source>
        <translation>Alle Dateien in diesem Ordner nehmen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>A name, or a whole path</source>
        <translation>Ein Name oder ein ganzer Pfad</translation>
    </message>
    <message>
        <source>Press Enter to go on</source>
        <translation>Weiter mit der Eingabetaste</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>List files of every kind</source>
        <translation>Dateien jeder Art auflisten</translation>
    </message>
    <message>
        <source>Choose this file or folder</source>
        <translation>Diese Datei oder diesen Ordner wählen</translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>Export film</source>
        <translation>Film exportieren</translation>
    </message>
    <message>
        <source>Estimate time</source>
        <translation>Zeit schätzen</translation>
    </message>
    <message>
        <source>Render a few frames, to learn how long the film will take</source>
        <translation>Einige Bilder rendern, um die Dauer des Exports zu schätzen</translation>
    </message>
    <message>
        <source>Size · %1×%2</source>
        <translation>Größe · %1×%2</translation>
    </message>
    <message>
        <source>The film&apos;s size in pixels</source>
        <translation>Die Größe des Films in Pixeln</translation>
    </message>
    <message>
        <source>More frames are smoother, and take longer</source>
        <translation>Mehr Bilder wirken flüssiger, brauchen aber länger</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>MP4 plays nearly everywhere</source>
        <translation>MP4 läuft fast überall</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>Titel (optional)</translation>
    </message>
    <message>
        <source>Shown in the first seconds of the film</source>
        <translation>Erscheint in den ersten Sekunden des Films</translation>
    </message>
    <message>
        <source>Turn banner</source>
        <translation>Abbiegehinweis</translation>
    </message>
    <message>
        <source>Show the next turn in the film</source>
        <translation>Den nächsten Abbiegehinweis im Film anzeigen</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Show the minimap in the film</source>
        <translation>Die Minikarte im Film anzeigen</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Make a quick, small preview</source>
        <translation>Eine schnelle, kleine Vorschau erstellen</translation>
    </message>
    <message>
        <source>The window stays usable while the film is made.</source>
        <translation>Das Fenster bleibt bedienbar, während der Film entsteht.</translation>
    </message>
    <message>
        <source>Films</source>
        <translation>Filme</translation>
    </message>
    <message>
        <source>Frames a second · %L1</source>
        <translation>Bilder pro Sekunde · %L1</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>Show all settings</source>
        <translation>Alle Einstellungen anzeigen</translation>
    </message>
</context>
<context>
    <name>FilmFrame</name>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Roof shape</source>
        <translation>Dachform</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Farben</translation>
    </message>
</context>
<context>
    <name>FilmPage</name>
    <message>
        <source>Take it out of the film</source>
        <translation>Aus dem Film nehmen</translation>
    </message>
    <message>
        <source>Cut the highlights</source>
        <translation>Highlights schneiden</translation>
    </message>
    <message>
        <source>Replace the shots with the town&apos;s best sights and street</source>
        <translation>Die Szenen durch die besten Sehenswürdigkeiten und die schönste Straße ersetzen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>Titel (optional)</translation>
    </message>
    <message>
        <source>Shown in the first seconds of the film</source>
        <translation>Erscheint in den ersten Sekunden des Films</translation>
    </message>
    <message>
        <source>Add a logo…</source>
        <translation>Logo hinzufügen …</translation>
    </message>
    <message>
        <source>A PNG or SVG picture for the top right corner</source>
        <translation>Ein PNG- oder SVG-Bild für die Ecke oben rechts</translation>
    </message>
    <message>
        <source>Add music…</source>
        <translation>Musik hinzufügen …</translation>
    </message>
    <message>
        <source>It is trimmed and faded to the film</source>
        <translation>Sie wird auf den Film gekürzt und ausgeblendet</translation>
    </message>
    <message>
        <source>Play the music here</source>
        <translation>Musik hier abspielen</translation>
    </message>
    <message>
        <source>The film has it either way</source>
        <translation>Der Film hat sie in jedem Fall</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Breit</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>16:9 for a screen, 9:16 for a phone held upright, or 1:1</source>
        <translation>16:9 für Bildschirme, 9:16 für ein aufrechtes Handy oder 1:1</translation>
    </message>
</context>
<context>
    <name>GuessCard</name>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Roof shape</source>
        <translation>Dachform</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Color the buildings by whether the map has this</source>
        <translation>Die Gebäude danach färben, ob die Karte dies angibt</translation>
    </message>
    <message>
        <source>Show the real colors again</source>
        <translation>Wieder die echten Farben zeigen</translation>
    </message>
    <message>
        <source>Next house</source>
        <translation>Nächstes Haus</translation>
    </message>
    <message>
        <source>Fly to the nearest one that lacks it</source>
        <translation>Zum nächsten fliegen, bei dem es fehlt</translation>
    </message>
</context>
<context>
    <name>GuessLegend</name>
    <message>
        <source>Guessed</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>In der Karte</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Shot</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Show these settings</source>
        <translation>Diese Einstellungen zeigen</translation>
    </message>
    <message>
        <source>Export film…</source>
        <translation>Film exportieren …</translation>
    </message>
    <message>
        <source>Render the tour as a video</source>
        <translation>Die Tour als Video rendern</translation>
    </message>
</context>
<context>
    <name>KeyRows</name>
    <message>
        <source>Steer to the next view, and press K.</source>
        <translation>Zur nächsten Ansicht steuern und K drücken.</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Keyframe %1</translation>
    </message>
    <message>
        <source>Show this view</source>
        <translation>Diese Ansicht zeigen</translation>
    </message>
    <message>
        <source>Seconds since the key before</source>
        <translation>Sekunden seit dem vorigen Keyframe</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Come to rest at this view</source>
        <translation>Bei dieser Ansicht zur Ruhe kommen</translation>
    </message>
    <message>
        <source>Delete this key</source>
        <translation>Diesen Keyframe löschen</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Blickwinkel</translation>
    </message>
    <message>
        <source>How wide the camera sees</source>
        <translation>Wie weit die Kamera sieht</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys and mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Kreisen</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>Mit rechts ziehen</translation>
    </message>
    <message>
        <source>Closer and farther</source>
        <translation>Näher und weiter</translation>
    </message>
    <message>
        <source>Wheel, pinch, + −</source>
        <translation>Mausrad, zwei Finger, + −</translation>
    </message>
    <message>
        <source>About a building</source>
        <translation>Gebäudeinfo</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Fly to a spot</source>
        <translation>Zu einer Stelle fliegen</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>W A S D, arrows</source>
        <translation>W A S D, Pfeile</translation>
    </message>
    <message>
        <source>Sink and rise</source>
        <translation>Sinken und steigen</translation>
    </message>
    <message>
        <source>Orbit by key</source>
        <translation>Per Taste kreisen</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Umschalt+Pfeile</translation>
    </message>
    <message>
        <source>View presets</source>
        <translation>Standardansichten</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation>Ansicht zurücksetzen</translation>
    </message>
    <message>
        <source>Resume the tour</source>
        <translation>Tour fortsetzen</translation>
    </message>
    <message>
        <source>Pause and play</source>
        <translation>Pause und Wiedergabe</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Hide the panels</source>
        <translation>Bedienfelder ausblenden</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Strg+F</translation>
    </message>
    <message>
        <source>Debug overlay</source>
        <translation>Debug-Anzeige</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>Nächstes Element</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Leave a mode</source>
        <translation>Modus verlassen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Edit film</source>
        <translation>Film bearbeiten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Strg+Z</translation>
    </message>
    <message>
        <source>Add this view</source>
        <translation>Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Trim the shot to here</source>
        <translation>Die Szene bis hier kürzen</translation>
    </message>
    <message>
        <source>Move the shot</source>
        <translation>Die Szene verschieben</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Strg+Pfeile</translation>
    </message>
    <message>
        <source>Its length</source>
        <translation>Ihre Länge</translation>
    </message>
    <message>
        <source>Show what is guessed</source>
        <translation>Geschätztes zeigen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>LengthControl</name>
    <message>
        <source>The film lasts %1</source>
        <translation>Der Film dauert %1</translation>
    </message>
    <message>
        <source>Fit to seconds</source>
        <translation>Länge in Sekunden</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Choose what to show in this time, at a natural pace</source>
        <translation>Wählt, was in dieser Zeit in natürlichem Tempo zu sehen ist</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1 – TownTour</source>
        <translation>%1 – TownTour</translation>
    </message>
    <message>
        <source>Drag to orbit, and fly with the arrow keys</source>
        <translation>Zum Kreisen ziehen, mit den Pfeiltasten fliegen</translation>
    </message>
    <message>
        <source>The town in 3D</source>
        <translation>Die Stadt in 3D</translation>
    </message>
</context>
<context>
    <name>MainMenu</name>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
</context>
<context>
    <name>MainSliders</name>
    <message>
        <source>Crop radius</source>
        <translation>Gebietsradius</translation>
    </message>
    <message>
        <source>The town that is circled, toured and exported</source>
        <translation>Der Ort, der umkreist, befahren und exportiert wird</translation>
    </message>
    <message>
        <source>Chase distance</source>
        <translation>Kameraabstand</translation>
    </message>
    <message>
        <source>How far behind the vehicle the camera follows</source>
        <translation>Wie weit hinter dem Fahrzeug die Kamera folgt</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>ft</source>
        <translation>ft</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>mi</source>
        <translation>mi</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>mph</source>
        <translation>mph</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/h</translation>
    </message>
</context>
<context>
    <name>MessageCard</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Click two or more stops in the scene or on the minimap.</source>
        <translation>Klicken Sie mindestens zwei Stopps in der Szene oder auf der Minikarte an.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Remove the last stop</source>
        <translation>Den letzten Stopp entfernen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Stop picking, and drive the route</source>
        <translation>Die Auswahl beenden und die Route abfahren</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Open it as it was</source>
        <translation>So öffnen, wie er war</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Also fetch heights, from the public terrain tiles on Amazon S3</source>
        <translation>Auch Höhen laden, aus den öffentlichen Geländekacheln auf Amazon S3</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Fetch the map along the ride from the Overpass server, which learns where it runs</source>
        <translation>Die Karte entlang der Fahrt vom Overpass-Server laden, der dabei ihren Verlauf erfährt</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>One minute with the follow camera and the ride&apos;s figures</source>
        <translation>Eine Minute mit der Folgekamera und den Werten der Fahrt</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy it, to paste into a message</source>
        <translation>Kopieren, zum Einfügen in eine Nachricht</translation>
    </message>
    <message>
        <source>Show its folder</source>
        <translation>Den Ordner zeigen</translation>
    </message>
</context>
<context>
    <name>Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Click to fly there, and drag to move the map. Arrows move it too, and Enter flies to its middle</source>
        <translation>Klicken fliegt dorthin, Ziehen verschiebt die Karte. Auch die Pfeiltasten verschieben sie, und die Eingabetaste fliegt zu ihrer Mitte</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Follow the camera again</source>
        <translation>Wieder der Kamera folgen</translation>
    </message>
</context>
<context>
    <name>NoDriverWindow</name>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Close TownTour</source>
        <translation>TownTour schließen</translation>
    </message>
</context>
<context>
    <name>OpenFileDialog</name>
    <message>
        <source>Towns, tours and tracks</source>
        <translation>Städte, Touren und Tracks</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>Datei öffnen</translation>
    </message>
</context>
<context>
    <name>OpenLogoDialog</name>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Choose the logo</source>
        <translation>Logo wählen</translation>
    </message>
</context>
<context>
    <name>OpenMusicDialog</name>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Choose the music</source>
        <translation>Musik wählen</translation>
    </message>
</context>
<context>
    <name>OpenPhotosDialog</name>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Choose the folder of photos, or one in it</source>
        <translation>Den Ordner mit den Fotos wählen, oder eines darin</translation>
    </message>
</context>
<context>
    <name>OpenPlaceDialog</name>
    <message>
        <source>Open place</source>
        <translation>Ort öffnen</translation>
    </message>
    <message>
        <source>Nothing is sent until you press Enter</source>
        <translation>Gesendet wird erst, wenn Sie die Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Find this place, and download it from OpenStreetMap</source>
        <translation>Diesen Ort suchen und von OpenStreetMap herunterladen</translation>
    </message>
    <message>
        <source>Download this place from OpenStreetMap</source>
        <translation>Diesen Ort von OpenStreetMap herunterladen</translation>
    </message>
    <message>
        <source>Fetch terrain too</source>
        <translation>Auch Gelände laden</translation>
    </message>
    <message>
        <source>Download the hills as well, and keep them for offline use</source>
        <translation>Auch Höhendaten herunterladen und für die Offline-Nutzung behalten</translation>
    </message>
    <message>
        <source>Send the names that you submit to OpenStreetMap&apos;s geocoder</source>
        <translation>Die gesuchten Namen an den Geocoder von OpenStreetMap senden</translation>
    </message>
    <message>
        <source>Usage policy</source>
        <translation>Nutzungsregeln</translation>
    </message>
    <message>
        <source>Read the terms that you accept by using it</source>
        <translation>Die Bedingungen lesen, denen Sie mit der Nutzung zustimmen</translation>
    </message>
    <message>
        <source>The terrain&apos;s sources and licenses</source>
        <translation>Quellen und Lizenzen des Geländes</translation>
    </message>
    <message>
        <source>A town, an address, LAT,LON or a map link</source>
        <translation>Stadt, Adresse, LAT,LON oder Kartenlink</translation>
    </message>
    <message>
        <source>Search with Nominatim</source>
        <translation>Mit Nominatim suchen</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Choose who is asked for names and for towns</source>
        <translation>Wählen, wer nach Namen und Städten gefragt wird</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Open a town, a saved tour or a track</source>
        <translation>Eine Stadt, eine gespeicherte Tour oder einen Track öffnen</translation>
    </message>
</context>
<context>
    <name>OpenTerrainDialog</name>
    <message>
        <source>Elevation rasters</source>
        <translation>Höhenraster</translation>
    </message>
    <message>
        <source>Open terrain</source>
        <translation>Gelände öffnen</translation>
    </message>
</context>
<context>
    <name>OpenTrackDialog</name>
    <message>
        <source>Tracks</source>
        <translation>Tracks</translation>
    </message>
    <message>
        <source>Follow a track</source>
        <translation>Einem Track folgen</translation>
    </message>
    <message>
        <source>Choose the recording of your ride</source>
        <translation>Die Aufzeichnung Ihrer Fahrt wählen</translation>
    </message>
</context>
<context>
    <name>OrbitRows</name>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>The compass direction that the camera starts from</source>
        <translation>Die Himmelsrichtung, aus der die Kamera beginnt</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>How steeply the camera looks down</source>
        <translation>Wie steil die Kamera hinabblickt</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>How far away the camera circles</source>
        <translation>In welchem Abstand die Kamera kreist</translation>
    </message>
</context>
<context>
    <name>PlacesDialog</name>
    <message>
        <source>Places in this file</source>
        <translation>Orte in dieser Datei</translation>
    </message>
    <message>
        <source>Go to this place</source>
        <translation>Zu diesem Ort wechseln</translation>
    </message>
</context>
<context>
    <name>ProblemsDialog</name>
    <message>
        <source>Problems in the map</source>
        <translation>Probleme in der Karte</translation>
    </message>
    <message>
        <source>Open it in the editor on openstreetmap.org</source>
        <translation>Im Editor auf openstreetmap.org öffnen</translation>
    </message>
    <message>
        <source>Fly there, or fold the group</source>
        <translation>Hinfliegen oder die Gruppe auf- und zuklappen</translation>
    </message>
</context>
<context>
    <name>ProgressCard</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop, and leave everything as it was</source>
        <translation>Abbrechen und alles lassen, wie es war</translation>
    </message>
</context>
<context>
    <name>QualitySegments</name>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Shadows, reflections and detail, against speed</source>
        <translation>Schatten, Spiegelungen und Details, auf Kosten der Geschwindigkeit</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
</context>
<context>
    <name>QuickPictureDialog</name>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Bild speichern</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>A film is being exported</source>
        <translation>Ein Film wird exportiert</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Cancel the film, and close TownTour</source>
        <translation>Den Film abbrechen und TownTour schließen</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Let the film finish</source>
        <translation>Den Film fertigstellen lassen</translation>
    </message>
    <message>
        <source>If you quit now, it is not written.</source>
        <translation>Wenn Sie jetzt beenden, wird er nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>RecentDialog</name>
    <message>
        <source>Recent towns</source>
        <translation>Letzte Städte</translation>
    </message>
    <message>
        <source>Open this town</source>
        <translation>Diese Stadt öffnen</translation>
    </message>
</context>
<context>
    <name>ReplaceDialog</name>
    <message>
        <source>Replace this file?</source>
        <translation>Diese Datei ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Write over the file that is there</source>
        <translation>Die vorhandene Datei überschreiben</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Leave the file as it is</source>
        <translation>Die Datei unverändert lassen</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 ist bereits vorhanden.</translation>
    </message>
</context>
<context>
    <name>RidePage</name>
    <message>
        <source>Set up a ride film</source>
        <translation>Fahrtfilm einrichten</translation>
    </message>
    <message>
        <source>One minute with the follow camera and the ride&apos;s figures</source>
        <translation>Eine Minute mit der Folgekamera und den Werten der Fahrt</translation>
    </message>
    <message>
        <source>Figures and profile</source>
        <translation>Werte und Profil</translation>
    </message>
    <message>
        <source>Show distance, time, speed, heights and sensors, and the totals at the end</source>
        <translation>Strecke, Zeit, Tempo, Höhen und Sensoren zeigen, und am Ende die Summen</translation>
    </message>
    <message>
        <source>Trail color</source>
        <translation>Farbe der Spur</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>What the route&apos;s colors show</source>
        <translation>Was die Farben der Route zeigen</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrisch</translation>
    </message>
    <message>
        <source>Imperial</source>
        <translation>Imperial</translation>
    </message>
    <message>
        <source>Of the figures in the picture</source>
        <translation>Für die Werte im Bild</translation>
    </message>
    <message>
        <source>Add photos…</source>
        <translation>Fotos hinzufügen…</translation>
    </message>
    <message>
        <source>A folder of pictures to show where they were taken</source>
        <translation>Ein Ordner mit Bildern, die dort erscheinen, wo sie entstanden</translation>
    </message>
    <message>
        <source>Take the photos out of the film</source>
        <translation>Die Fotos aus dem Film nehmen</translation>
    </message>
    <message>
        <source>Shift their clock</source>
        <translation>Ihre Uhr verstellen</translation>
    </message>
    <message>
        <source>Hours and minutes to add to the times of photos that have no position</source>
        <translation>Stunden und Minuten, die zur Zeit von Fotos ohne Position addiert werden</translation>
    </message>
</context>
<context>
    <name>RideTrimmer</name>
    <message>
        <source>Drag an end to leave part of the ride out</source>
        <translation>Ein Ende ziehen, um einen Teil der Fahrt wegzulassen</translation>
    </message>
    <message>
        <source>Trim the ride</source>
        <translation>Fahrt kürzen</translation>
    </message>
</context>
<context>
    <name>RoutePage</name>
    <message>
        <source>Route · %1</source>
        <translation>Route · %1</translation>
    </message>
    <message>
        <source>Scenic</source>
        <translation>Schönste</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
    <message>
        <source>Pick stops</source>
        <translation>Stopps</translation>
    </message>
    <message>
        <source>The best streets, the longest road, or your own way</source>
        <translation>Die schönsten Straßen, die längste Straße oder Ihr eigener Weg</translation>
    </message>
    <message>
        <source>Drive a recorded track or a planned route</source>
        <translation>Einen aufgezeichneten Track oder eine geplante Route abfahren</translation>
    </message>
    <message>
        <source>Travel by</source>
        <translation>Verkehrsmittel</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Pkw</translation>
    </message>
    <message>
        <source>Bike</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Zu Fuß</translation>
    </message>
    <message>
        <source>Which ways the route may use</source>
        <translation>Welche Wege die Route nutzen darf</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>Fahrseite</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>The side of the road</source>
        <translation>Links- oder Rechtsverkehr</translation>
    </message>
    <message>
        <source>Follow a track…</source>
        <translation>Einem Track folgen…</translation>
    </message>
    <message>
        <source>Hidden at each end</source>
        <translation>An jedem Ende verborgen</translation>
    </message>
    <message>
        <source>Keeps pictures and films from showing where the ride starts and ends</source>
        <translation>Verhindert, dass Bilder und Filme zeigen, wo die Fahrt beginnt und endet</translation>
    </message>
</context>
<context>
    <name>SaveModelDialog</name>
    <message>
        <source>glTF models</source>
        <translation>glTF-Modelle</translation>
    </message>
    <message>
        <source>Export model</source>
        <translation>Modell exportieren</translation>
    </message>
</context>
<context>
    <name>SavePictureDialog</name>
    <message>
        <source>Save picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels</source>
        <translation>Die Größe des Bildes in Pixeln</translation>
    </message>
    <message>
        <source>The view on screen is drawn anew.</source>
        <translation>Die Ansicht auf dem Bildschirm wird neu gezeichnet.</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
</context>
<context>
    <name>SaveTourDialog</name>
    <message>
        <source>Saved tours</source>
        <translation>Gespeicherte Touren</translation>
    </message>
    <message>
        <source>Save tour</source>
        <translation>Tour speichern</translation>
    </message>
</context>
<context>
    <name>ScenePage</name>
    <message>
        <source>Roof accent</source>
        <translation>Dachakzent</translation>
    </message>
    <message>
        <source>How much the roofs are lightened</source>
        <translation>Wie stark die Dächer aufgehellt werden</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Natürlich</translation>
    </message>
    <message>
        <source>Street map</source>
        <translation>Stadtplan</translation>
    </message>
    <message>
        <source>What the buildings stand on</source>
        <translation>Worauf die Gebäude stehen</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Show the names of landmarks</source>
        <translation>Die Namen von Wahrzeichen anzeigen</translation>
    </message>
    <message>
        <source>Route ribbon</source>
        <translation>Routenlinie</translation>
    </message>
    <message>
        <source>Remove the terrain</source>
        <translation>Gelände entfernen</translation>
    </message>
    <message>
        <source>Make the land flat</source>
        <translation>Das Land flach darstellen</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>How much traffic and how many people</source>
        <translation>Wie viel Verkehr und wie viele Menschen</translation>
    </message>
    <message>
        <source>Show the route on the road</source>
        <translation>Die Route auf der Straße zeigen</translation>
    </message>
    <message>
        <source>Surroundings</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Show the land beyond the crop</source>
        <translation>Das Land außerhalb des Gebiets zeigen</translation>
    </message>
    <message>
        <source>Move crop here</source>
        <translation>Gebiet hierher</translation>
    </message>
    <message>
        <source>Circle and tour the place that is in view</source>
        <translation>Den sichtbaren Ort umkreisen und befahren</translation>
    </message>
</context>
<context>
    <name>SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Route through it</source>
        <translation>Route hier entlangführen</translation>
    </message>
    <message>
        <source>Fly there</source>
        <translation>Dorthin fliegen</translation>
    </message>
    <message>
        <source>Nothing in this town matches.</source>
        <translation>Keine Treffer in dieser Stadt.</translation>
    </message>
    <message>
        <source>Find a street, an address, a place or a kind of place in this town</source>
        <translation>Eine Straße, Adresse, einen Ort oder eine Art von Ort finden</translation>
    </message>
    <message>
        <source>Orbit this</source>
        <translation>Umkreisen</translation>
    </message>
    <message>
        <source>Your address</source>
        <translation>Ihre Adresse</translation>
    </message>
    <message>
        <source>Type your street and number. If you live in another town, add its name.</source>
        <translation>Geben Sie Straße und Hausnummer ein. Wohnen Sie in einer anderen Stadt, fügen Sie deren Namen hinzu.</translation>
    </message>
    <message>
        <source>Look for it in another town…</source>
        <translation>In einer anderen Stadt suchen…</translation>
    </message>
    <message>
        <source>Find the place, and download it from OpenStreetMap</source>
        <translation>Den Ort finden und von OpenStreetMap herunterladen</translation>
    </message>
    <message>
        <source>This town lacks that address. These are like it:</source>
        <translation>Diese Adresse fehlt hier. Ähnlich sind:</translation>
    </message>
</context>
<context>
    <name>SelectionCard</name>
    <message>
        <source>Add a shot around it to the film</source>
        <translation>Dem Film eine Szene darum hinzufügen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>View from the street</source>
        <translation>Von der Straße</translation>
    </message>
    <message>
        <source>Go down to its street, and face it</source>
        <translation>Auf die Straße hinabgehen und es ansehen</translation>
    </message>
    <message>
        <source>Tour this house</source>
        <translation>Tour zum Haus</translation>
    </message>
    <message>
        <source>Circle it, and drive up to its door</source>
        <translation>Es umkreisen und bis vor die Tür fahren</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Put its looks right, or see what the map says</source>
        <translation>Das Aussehen berichtigen oder sehen, was die Karte sagt</translation>
    </message>
    <message>
        <source>Edit in OSM</source>
        <translation>In OSM ändern</translation>
    </message>
    <message>
        <source>Open it in the editor on openstreetmap.org. Nothing is uploaded from here</source>
        <translation>Im Editor auf openstreetmap.org öffnen. Von hier wird nichts hochgeladen</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>Bild speichern…</translation>
    </message>
    <message>
        <source>Save this view as a picture</source>
        <translation>Diese Ansicht als Bild speichern</translation>
    </message>
    <message>
        <source>Copy the corrections as key=value lines, to paste into an editor</source>
        <translation>Die Korrekturen als key=value-Zeilen kopieren, zum Einfügen in einen Editor</translation>
    </message>
    <message>
        <source>Copy, and edit in OSM</source>
        <translation>Kopieren und in OSM ändern</translation>
    </message>
</context>
<context>
    <name>ServerRows</name>
    <message>
        <source>Download again</source>
        <translation>Neu herunterladen</translation>
    </message>
    <message>
        <source>Get fresh data, even if this place is kept from before</source>
        <translation>Aktuelle Daten holen, auch wenn der Ort schon gespeichert ist</translation>
    </message>
    <message>
        <source>Search names with the public Nominatim</source>
        <translation>Namen im öffentlichen Nominatim suchen</translation>
    </message>
    <message>
        <source>Send the names that you submit to OpenStreetMap&apos;s geocoder</source>
        <translation>Die gesuchten Namen an den Geocoder von OpenStreetMap senden</translation>
    </message>
    <message>
        <source>Usage policy</source>
        <translation>Nutzungsregeln</translation>
    </message>
    <message>
        <source>Read the terms that you accept by using it</source>
        <translation>Die Bedingungen lesen, denen Sie mit der Nutzung zustimmen</translation>
    </message>
    <message>
        <source>Or the address of your own geocoder</source>
        <translation>Oder die Adresse Ihres eigenen Geocoders</translation>
    </message>
    <message>
        <source>Any server that answers as Nominatim does</source>
        <translation>Jeder Server, der wie Nominatim antwortet</translation>
    </message>
    <message>
        <source>Overpass server</source>
        <translation>Overpass-Server</translation>
    </message>
    <message>
        <source>The server that towns are downloaded from</source>
        <translation>Der Server, von dem Städte heruntergeladen werden</translation>
    </message>
</context>
<context>
    <name>SettingsInForceDialog</name>
    <message>
        <source>Settings in force</source>
        <translation>Geltende Einstellungen</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Put every setting back to its default</source>
        <translation>Alle Einstellungen auf den Standard zurücksetzen</translation>
    </message>
    <message>
        <source>These differ from the defaults. Click one to reset it.</source>
        <translation>Diese weichen vom Standard ab. Ein Klick setzt eine zurück.</translation>
    </message>
    <message>
        <source>Every setting is at its default.</source>
        <translation>Alle Einstellungen stehen auf Standard.</translation>
    </message>
    <message>
        <source>Put this setting back to its default</source>
        <translation>Diese Einstellung auf den Standard zurücksetzen</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Show these settings</source>
        <translation>Diese Einstellungen anzeigen</translation>
    </message>
    <message>
        <source>Let the tour take its natural time</source>
        <translation>Der Tour ihre natürliche Dauer lassen</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>Fahrt</translation>
    </message>
    <message>
        <source>Circle and drive the whole town again</source>
        <translation>Wieder die ganze Stadt umkreisen und befahren</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Weniger Optionen</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ShotPage</name>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>The shot&apos;s length. I and O trim it to the moment on screen</source>
        <translation>Die Länge der Szene. I und O kürzen sie bis zum gezeigten Moment</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Shown during this shot</source>
        <translation>Erscheint während dieser Szene</translation>
    </message>
    <message>
        <source>Second line</source>
        <translation>Zweite Zeile</translation>
    </message>
    <message>
        <source>Smaller, under the caption</source>
        <translation>Kleiner, unter dem Text</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>Überblendung</translation>
    </message>
    <message>
        <source>How the shot before gives way to this one</source>
        <translation>Wie die vorige Szene in diese übergeht</translation>
    </message>
    <message>
        <source>Show the camera&apos;s path</source>
        <translation>Kamerapfad zeigen</translation>
    </message>
    <message>
        <source>Step back, and see where the camera goes</source>
        <translation>Zurücktreten und sehen, wohin die Kamera fliegt</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>The time of day in this shot</source>
        <translation>Die Tageszeit in dieser Szene</translation>
    </message>
    <message>
        <source>Use the tour&apos;s sun and weather</source>
        <translation>Sonne und Wetter der Tour nehmen</translation>
    </message>
    <message>
        <source>Take away this shot&apos;s own</source>
        <translation>Die eigenen dieser Szene entfernen</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Beschriftungen</translation>
    </message>
    <message>
        <source>Show the names of landmarks</source>
        <translation>Die Namen von Wahrzeichen zeigen</translation>
    </message>
    <message>
        <source>Route ribbon</source>
        <translation>Routenband</translation>
    </message>
    <message>
        <source>Show the route on the road</source>
        <translation>Die Route auf der Straße zeigen</translation>
    </message>
</context>
<context>
    <name>ShotStrip</name>
    <message>
        <source>Orbit</source>
        <translation>Kreisflug</translation>
    </message>
    <message>
        <source>Add an orbit of what you have steered to, or of the town</source>
        <translation>Einen Kreisflug um das Angesteuerte oder um den Ort hinzufügen</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flug</translation>
    </message>
    <message>
        <source>Fly from this shot to the next</source>
        <translation>Von dieser Szene zur nächsten fliegen</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Fahrt</translation>
    </message>
    <message>
        <source>Add a stretch of the route</source>
        <translation>Ein Stück der Route hinzufügen</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Add a title or an ending</source>
        <translation>Einen Titel oder Abspann hinzufügen</translation>
    </message>
    <message>
        <source>Add this view</source>
        <translation>Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Make the view on screen a key of a camera move (K)</source>
        <translation>Die gezeigte Ansicht zum Keyframe einer Kamerafahrt machen (K)</translation>
    </message>
    <message>
        <source>Duplicate the shot (Ctrl+D)</source>
        <translation>Szene duplizieren (Strg+D)</translation>
    </message>
    <message>
        <source>Delete the shot (Delete)</source>
        <translation>Szene löschen (Entf)</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Rückgängig (Strg+Z)</translation>
    </message>
    <message>
        <source>Redo (Ctrl+Shift+Z)</source>
        <translation>Wiederholen (Strg+Umschalt+Z)</translation>
    </message>
    <message>
        <source>Arrows choose a shot. With Ctrl they move it, and with Shift they trim it</source>
        <translation>Pfeile wählen eine Szene. Mit Strg verschieben sie sie, mit Umschalt kürzen sie sie</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Szenen</translation>
    </message>
</context>
<context>
    <name>ShotTile</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Drag to move it, or its right edge to trim it</source>
        <translation>Zum Verschieben ziehen, zum Kürzen am rechten Rand</translation>
    </message>
</context>
<context>
    <name>SkyPage</name>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>The time of day at the town</source>
        <translation>Die Tageszeit in der Stadt</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>It sets the sun&apos;s path and the season</source>
        <translation>Es bestimmt Sonnenbahn und Jahreszeit</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>The date, as year-month-day</source>
        <translation>Das Datum als Jahr-Monat-Tag</translation>
    </message>
    <message>
        <source>The time on a clock in the town</source>
        <translation>Die Uhrzeit in der Stadt</translation>
    </message>
    <message>
        <source>The town&apos;s time zone on that day</source>
        <translation>Die Zeitzone der Stadt an diesem Tag</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Put the sun where it stands at this moment</source>
        <translation>Die Sonne dorthin stellen, wo sie gerade steht</translation>
    </message>
</context>
<context>
    <name>Splash</name>
    <message>
        <source>Preparing the picture. The first time takes longest.</source>
        <translation>Das Bild wird vorbereitet. Beim ersten Mal dauert es am längsten.</translation>
    </message>
</context>
<context>
    <name>StartCard</name>
    <message>
        <source>Start here</source>
        <translation>Hier beginnen</translation>
    </message>
    <message>
        <source>Put this away. F1 brings it back</source>
        <translation>Ausblenden. F1 holt es zurück</translation>
    </message>
    <message>
        <source>Open my town…</source>
        <translation>Meine Stadt…</translation>
    </message>
    <message>
        <source>Download this town from OpenStreetMap, and tour it</source>
        <translation>Diese Stadt von OpenStreetMap herunterladen und erkunden</translation>
    </message>
</context>
<context>
    <name>StopList</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Shown in the film as the vehicle passes</source>
        <translation>Erscheint im Film, wenn das Fahrzeug vorbeikommt</translation>
    </message>
    <message>
        <source>Come here earlier</source>
        <translation>Früher hierher kommen</translation>
    </message>
    <message>
        <source>Come here later</source>
        <translation>Später hierher kommen</translation>
    </message>
    <message>
        <source>Remove this stop</source>
        <translation>Diesen Halt entfernen</translation>
    </message>
</context>
<context>
    <name>StreetMap</name>
    <message>
        <source>Click to add a stop</source>
        <translation>Klicken, um einen Stopp hinzuzufügen</translation>
    </message>
    <message>
        <source>Click to fly there</source>
        <translation>Klicken, um dorthin zu fliegen</translation>
    </message>
</context>
<context>
    <name>TileFailureDialog</name>
    <message>
        <source>No map tiles</source>
        <translation>Keine Kartenkacheln</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Close TownTour</source>
        <translation>TownTour schließen</translation>
    </message>
    <message>
        <source>Continue without tiles</source>
        <translation>Ohne Kacheln weiter</translation>
    </message>
    <message>
        <source>Go on with bare land around the town</source>
        <translation>Mit leerem Land rund um die Stadt fortfahren</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Try the tile server again</source>
        <translation>Es erneut mit dem Kachelserver versuchen</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Pause (Space)</source>
        <translation>Pause (Leertaste)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Wiedergabe (Leertaste)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to any moment of the tour</source>
        <translation>Zu einem beliebigen Zeitpunkt der Tour ziehen</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>How fast the tour plays here</source>
        <translation>Wie schnell die Tour hier abläuft</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Close the editor (F2)</source>
        <translation>Den Editor schließen (F2)</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Auto-tour</source>
        <translation>Auto-Tour</translation>
    </message>
    <message>
        <source>Let the tour steer the camera (T)</source>
        <translation>Die Tour die Kamera führen lassen (T)</translation>
    </message>
    <message>
        <source>Open place</source>
        <translation>Ort öffnen</translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation>Menü (F10)</translation>
    </message>
</context>
<context>
    <name>TurnBanner</name>
    <message>
        <source>End of the route</source>
        <translation>Ende der Route</translation>
    </message>
    <message>
        <source>%1 · %2 to go</source>
        <translation>%1 · noch %2</translation>
    </message>
    <message>
        <source>First exit</source>
        <translation>Erste Ausfahrt</translation>
    </message>
    <message>
        <source>Second exit</source>
        <translation>Zweite Ausfahrt</translation>
    </message>
    <message>
        <source>Third exit</source>
        <translation>Dritte Ausfahrt</translation>
    </message>
    <message>
        <source>Fourth exit</source>
        <translation>Vierte Ausfahrt</translation>
    </message>
    <message>
        <source>Fifth exit</source>
        <translation>Fünfte Ausfahrt</translation>
    </message>
    <message>
        <source>Exit %1</source>
        <translation>Ausfahrt %1</translation>
    </message>
</context>
<context>
    <name>UnsavedDialog</name>
    <message>
        <source>Save your work?</source>
        <translation>Arbeit speichern?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>Go on, and lose the changes</source>
        <translation>Fortfahren und die Änderungen verlieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Go back to the film</source>
        <translation>Zurück zum Film</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save the tour, and go on</source>
        <translation>Die Tour speichern und fortfahren</translation>
    </message>
    <message>
        <source>Saved tours</source>
        <translation>Gespeicherte Touren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern …</translation>
    </message>
    <message>
        <source>The tour has changes that are not saved.</source>
        <translation>Die Tour hat ungespeicherte Änderungen.</translation>
    </message>
</context>
<context>
    <name>ViewButtons</name>
    <message>
        <source>Overview (1)</source>
        <translation>Übersicht (1)</translation>
    </message>
    <message>
        <source>From above (2)</source>
        <translation>Von oben (2)</translation>
    </message>
    <message>
        <source>Skyline (3)</source>
        <translation>Skyline (3)</translation>
    </message>
    <message>
        <source>Street level (4)</source>
        <translation>Straßenebene (4)</translation>
    </message>
    <message>
        <source>Reset the view (R)</source>
        <translation>Ansicht zurücksetzen (R)</translation>
    </message>
</context>
<context>
    <name>WeatherSegments</name>
    <message>
        <source>The sky, the light and the surfaces</source>
        <translation>Der Himmel, das Licht und die Oberflächen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Cloudy</source>
        <translation>Wolkig</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Bedeckt</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
</context>
<context>
    <name>app</name>
    <message>
        <source>--%1 is not an option of %2.</source>
        <translation>--%1 ist keine Option von %2.</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 und --%2 können nicht zusammen verwendet werden.</translation>
    </message>
    <message>
        <source>%1 needs -o to say where to write.</source>
        <translation>%1 braucht -o mit dem Ziel der Ausgabe.</translation>
    </message>
    <message>
        <source>download needs a place.</source>
        <translation>download braucht einen Ort.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei.</translation>
    </message>
    <message>
        <source>One town at a time: “%1” is one too many.</source>
        <translation>Immer nur eine Stadt: „%1“ ist eine zu viel.</translation>
    </message>
    <message>
        <source>The file&apos;s name is empty.</source>
        <translation>Der Dateiname ist leer.</translation>
    </message>
    <message>
        <source>--%1 must be %2, not “%3”.</source>
        <translation>„%3“ ist für --%1 ungültig. Erwartet: %2.</translation>
    </message>
    <message>
        <source>an http or https URL</source>
        <translation>eine http- oder https-URL</translation>
    </message>
    <message>
        <source>Cannot write the result: %1</source>
        <translation>Das Ergebnis kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>“%1” is not LAT,LON, a map link or a preset (%2). To look up other names, give --geocoder URL. The public one is %3; read %4 first.</source>
        <translation>„%1“ ist weder LAT,LON noch ein Kartenlink oder ein vordefinierter Ort (%2). Geben Sie --geocoder URL an, um andere Namen zu suchen. Der öffentliche Geocoder ist %3; lesen Sie zuerst %4.</translation>
    </message>
    <message>
        <source>The geocoder knows no place called “%1”.</source>
        <translation>Der Geocoder kennt keinen Ort namens „%1“.</translation>
    </message>
    <message>
        <source>Choose a match for “%1” with --match N:</source>
        <translation>Wählen Sie mit --match N einen Treffer für „%1“:</translation>
    </message>
    <message>
        <source>Downloading %1 from %2…</source>
        <translation>%1 wird von %2 heruntergeladen…</translation>
    </message>
    <message>
        <source>%1 of the %2 map tiles in view did not arrive.</source>
        <translation>Nicht angekommene Kartenkacheln in der Ansicht: %1 von %2.</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png, .jpg or .webp, unlike “%1”.</source>
        <translation>Der Name eines Bildes muss auf .png, .jpg oder .webp enden, anders als „%1“.</translation>
    </message>
    <message>
        <source>This installation cannot write %1 pictures.</source>
        <translation>Diese Installation kann keine %1-Bilder schreiben.</translation>
    </message>
    <message>
        <source>A model&apos;s name must end in .glb, unlike “%1”.</source>
        <translation>Der Name eines Modells muss auf .glb enden, anders als „%1“.</translation>
    </message>
    <message>
        <source>No frame lies between --start and --end. The tour lasts %1 seconds.</source>
        <translation>Zwischen --start und --end liegt kein Bild. Die Tour dauert %1 Sekunden.</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1. End it in .mp4 or .webm, or in / for a folder of PNG files.</source>
        <translation>Das Format von %1 ist nicht erkennbar. Der Name muss auf .mp4 oder .webm enden, oder auf / für einen Ordner mit PNG-Dateien.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>ffmpeg ended early, with exit code %1.</source>
        <translation>ffmpeg wurde vorzeitig mit Exit-Code %1 beendet.</translation>
    </message>
    <message>
        <source>ffmpeg crashed or was killed.</source>
        <translation>ffmpeg ist abgestürzt oder wurde zwangsweise beendet.</translation>
    </message>
    <message>
        <source>A video needs an even width and height, and %1x%2 has an odd one.</source>
        <translation>Breite und Höhe eines Videos müssen gerade sein, aber %1x%2 enthält eine ungerade Zahl.</translation>
    </message>
    <message>
        <source>Making a video needs ffmpeg, which is not on the PATH. Install it, or give a folder for PNG files as the output.</source>
        <translation>Für Videos wird ffmpeg benötigt, das nicht im PATH liegt. Installieren Sie es oder geben Sie als Ziel einen Ordner für PNG-Dateien an.</translation>
    </message>
    <message>
        <source>A film&apos;s size and frame rate must be above 0.</source>
        <translation>Größe und Bildrate eines Films müssen über 0 liegen.</translation>
    </message>
    <message>
        <source>A frame does not have the film&apos;s size.</source>
        <translation>Ein Bild hat nicht die Größe des Films.</translation>
    </message>
    <message>
        <source>The film has no frames.</source>
        <translation>Der Film enthält keine Bilder.</translation>
    </message>
    <message>
        <source>It is read-only, or not an ordinary file.</source>
        <translation>Die Datei ist schreibgeschützt oder keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. The snapshot and video commands need none.</source>
        <translation>Es gibt keinen Bildschirm, auf dem ein Fenster geöffnet werden kann. Die Befehle snapshot und video brauchen keinen.</translation>
    </message>
    <message>
        <source>Canceled. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>The model is larger than the 4 GB that glTF allows. Use a smaller radius.</source>
        <translation>Das Modell ist größer als die 4 GB, die glTF erlaubt. Verwenden Sie einen kleineren Radius.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>No usable graphics driver was found. On Linux, pictures need Vulkan: install mesa-vulkan-drivers, which also works without a graphics card.</source>
        <translation>Es wurde kein nutzbarer Grafiktreiber gefunden. Unter Linux brauchen Bilder Vulkan: Installieren Sie mesa-vulkan-drivers, das auch ohne Grafikkarte funktioniert.</translation>
    </message>
    <message>
        <source>The graphics device was lost.</source>
        <translation>Die Verbindung zum Grafikgerät ging verloren.</translation>
    </message>
    <message>
        <source>The usage policy of tile.openstreetmap.org forbids rendering without a window. Leave out --tiles, or use a server of your own.</source>
        <translation>Die Nutzungsregeln von tile.openstreetmap.org verbieten das Rendern ohne Fenster. Lassen Sie --tiles weg oder verwenden Sie einen eigenen Server.</translation>
    </message>
    <message>
        <source>The map tiles did not arrive within %1 seconds.</source>
        <translation>Die Kartenkacheln sind nicht innerhalb von %1 Sekunden angekommen.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not “%4”.</source>
        <translation>%1 muss eine Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>Serves map tiles of an OpenStreetMap file on loopback, and prints their URLs.</source>
        <translation>Stellt Kartenkacheln einer OpenStreetMap-Datei über Loopback bereit und gibt ihre URLs aus.</translation>
    </message>
    <message>
        <source>The town. Default: the embedded one.</source>
        <translation>Die Stadt. Standard: die mitgelieferte.</translation>
    </message>
    <message>
        <source>The middle of the map. Default: the town&apos;s core.</source>
        <translation>Die Mitte der Karte. Standard: der Stadtkern.</translation>
    </message>
    <message>
        <source>How far the map reaches, in meters. Default: 10000.</source>
        <translation>Reichweite der Karte in Metern. Standard: 10000.</translation>
    </message>
    <message>
        <source>The port to listen on. Default: a free one.</source>
        <translation>Der Port des Servers. Standard: ein freier.</translation>
    </message>
    <message>
        <source>Give at most one file.</source>
        <translation>Geben Sie höchstens eine Datei an.</translation>
    </message>
    <message>
        <source>--port must be a whole number.</source>
        <translation>--port muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>Cannot load the map style “%1”: %2</source>
        <translation>Der Kartenstil „%1“ kann nicht geladen werden: %2</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>The window cannot be loaded. A Qt Quick module may be missing.</source>
        <translation>Das Fenster kann nicht geladen werden. Möglicherweise fehlt ein Qt-Quick-Modul.</translation>
    </message>
    <message>
        <source>TownTour found no graphics driver that can draw in 3D. It needs OpenGL 3 or later: install your graphics card&apos;s driver, or Mesa&apos;s software renderer.</source>
        <translation>TownTour hat keinen 3D-fähigen Grafiktreiber gefunden. Benötigt wird OpenGL 3 oder neuer: Installieren Sie den Treiber Ihrer Grafikkarte oder den Software-Renderer von Mesa.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>LAT,LON in degrees, such as 59.617,17.723</source>
        <translation>LAT,LON in Grad, etwa 59.617,17.723</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>two or more points</source>
        <translation>mindestens zwei Punkte</translation>
    </message>
    <message>
        <source>none, or a URL with {z}, {x} and {y}</source>
        <translation>none oder eine URL mit {z}, {x} und {y}</translation>
    </message>
    <message>
        <source>%1 has format %2, from a newer TownTour. This one reads format %3.</source>
        <translation>%1 hat Format %2 aus einem neueren TownTour. Diese Version liest Format %3.</translation>
    </message>
    <message>
        <source>%1 has an unknown key, &quot;%2&quot;.</source>
        <translation>%1 enthält den unbekannten Schlüssel „%2“.</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; must be %3.</source>
        <translation>In %1 ist „%2“ ungültig. Erwartet: %3.</translation>
    </message>
    <message>
        <source>In %1, &quot;town&quot; must be a file name.</source>
        <translation>In %1 muss „town“ ein Dateiname sein.</translation>
    </message>
    <message>
        <source>The town of %1 is missing: %2</source>
        <translation>Die Stadt zu %1 fehlt: %2</translation>
    </message>
    <message>
        <source>seconds, or circle, descend or drive with a fraction, such as drive:0.5</source>
        <translation>Sekunden oder circle, descend oder drive mit einem Anteil, etwa drive:0.5</translation>
    </message>
    <message>
        <source>This tour has no %1 phase.</source>
        <translation>Diese Tour hat keine Phase %1.</translation>
    </message>
    <message>
        <source>--%1 can be given only once, not as both “%2” and “%3”.</source>
        <translation>--%1 darf nur einmal angegeben werden, nicht als „%2“ und „%3“.</translation>
    </message>
    <message>
        <source>The usage policy of tile.openstreetmap.org forbids --tile-prefetch.</source>
        <translation>Die Nutzungsrichtlinie von tile.openstreetmap.org verbietet --tile-prefetch.</translation>
    </message>
    <message>
        <source>%1 is one of the inputs, and would be destroyed. Choose another name.</source>
        <translation>%1 gehört zu den Eingaben und würde zerstört. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Drawing with %1. --gpu chooses another.</source>
        <translation>Gezeichnet wird mit %1. --gpu wählt eine andere Karte.</translation>
    </message>
    <message>
        <source>This ffmpeg has no working %1 encoder.</source>
        <translation>Dieses ffmpeg hat keinen funktionierenden %1-Encoder.</translation>
    </message>
    <message>
        <source>Give a folder for PNG files as the output.</source>
        <translation>Geben Sie als Ausgabe einen Ordner für PNG-Dateien an.</translation>
    </message>
    <message>
        <source>%1 works: end the name in %2.</source>
        <translation>%1 funktioniert: Lassen Sie den Namen auf %2 enden.</translation>
    </message>
    <message>
        <source>There is no graphics card “%1”. --gpu takes one of these:</source>
        <translation>Es gibt keine Grafikkarte „%1“. --gpu nimmt eine von diesen:</translation>
    </message>
    <message>
        <source>Ask for 127.0.0.1 or localhost.</source>
        <translation>Fragen Sie nach 127.0.0.1 oder localhost.</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2</source>
        <translation>Port %1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 darf nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>a URL without the unknown placeholder %1</source>
        <translation>eine URL ohne den unbekannten Platzhalter %1</translation>
    </message>
    <message>
        <source>an https URL, as OpenStreetMap&apos;s tile policy demands</source>
        <translation>eine https-URL, wie es die Kachelrichtlinie von OpenStreetMap verlangt</translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s) could not be worked out, and may be missing (%1).</source>
        <translation>
            <numerusform>%n Form ließ sich nicht berechnen und fehlt womöglich (%1).</numerusform>
            <numerusform>%n Formen ließen sich nicht berechnen und fehlen womöglich (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>--eye and --target go together.</source>
        <translation>--eye und --target gehören zusammen.</translation>
    </message>
    <message>
        <source>--eye and --target must be two different points.</source>
        <translation>--eye und --target müssen zwei verschiedene Punkte sein.</translation>
    </message>
    <message>
        <source>--eye must be above the ground.</source>
        <translation>--eye muss über dem Boden liegen.</translation>
    </message>
    <message>
        <source>LAT,LON,M with the meters above the ground, such as 52.518,13.4,40</source>
        <translation>LAT,LON,M mit den Metern über dem Boden, etwa 52.518,13.4,40</translation>
    </message>
    <message>
        <source>a solar time such as 2026-06-21T18:00, or a clock time such as 2026-06-21T18:00+02:00</source>
        <translation>eine Sonnenzeit wie 2026-06-21T18:00 oder eine Uhrzeit wie 2026-06-21T18:00+02:00</translation>
    </message>
    <message>
        <source>%1 is a file of sound alone, and the tour has no music.</source>
        <translation>%1 ist eine reine Tondatei, und die Tour hat keine Musik.</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <comment>a time of day</comment>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>The music is missing: %1</source>
        <translation>Die Musik fehlt: %1</translation>
    </message>
    <message>
        <source>The music %1 has no sound that ffmpeg can read. MP3, M4A, Ogg, FLAC and WAV will do.</source>
        <translation>Die Musik %1 hat keinen Ton, den ffmpeg lesen kann. MP3, M4A, Ogg, FLAC und WAV gehen.</translation>
    </message>
    <message>
        <source>a text of at most %1 letters</source>
        <translation>ein Text von höchstens %1 Zeichen</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Der Wert fehlt.</translation>
    </message>
    <message>
        <source>a text or a number</source>
        <translation>ein Text oder eine Zahl</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>Der Wert muss %1 sein.</translation>
    </message>
    <message>
        <source>It is unknown here, unlike %1.</source>
        <translation>Der Schlüssel ist hier unbekannt, anders als %1.</translation>
    </message>
    <message>
        <source>It must be a list of 1 to %1 keys.</source>
        <translation>Es muss eine Liste von 1 bis %1 Keyframes sein.</translation>
    </message>
    <message>
        <source>It must be at least %1 s after the key before.</source>
        <translation>Er muss mindestens %1 s nach dem vorigen Keyframe liegen.</translation>
    </message>
    <message>
        <source>It must differ from the eye.</source>
        <translation>Das Ziel muss sich vom Standpunkt unterscheiden.</translation>
    </message>
    <message>
        <source>Key %1, &quot;%2&quot;: %3</source>
        <translation>Keyframe %1, &quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>A tour can have at most %1 shots.</source>
        <translation>Eine Tour kann höchstens %1 Szenen haben.</translation>
    </message>
    <message>
        <source>%1 is not a saved tour: it lacks &quot;format&quot;: 2.</source>
        <translation>%1 ist keine gespeicherte Tour: &quot;format&quot;: 2 fehlt.</translation>
    </message>
    <message>
        <source>--radius is for a place, and not for a track.</source>
        <translation>--radius gilt für einen Ort, nicht für einen Track.</translation>
    </message>
    <message>
        <source>No map that is kept here covers the ride, so it is shown on bare ground. “towntour download %1 -o ride.osm” fetches one.</source>
        <translation>Keine hier gespeicherte Karte deckt die Fahrt ab, daher erscheint sie auf leerem Grund. „towntour download %1 -o ride.osm“ lädt eine.</translation>
    </message>
    <message>
        <source>The folder of photos is missing: %1</source>
        <translation>Der Ordner mit den Fotos fehlt: %1</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %L2 photos.</source>
        <translation>%1 überschreitet die Grenze von %L2 Fotos.</translation>
    </message>
    <message>
        <source>Photos that cannot be read are left out: %1.</source>
        <translation>Unlesbare Fotos werden weggelassen: %1.</translation>
    </message>
    <message>
        <source>Photos taken far from the route are left out: %1.</source>
        <translation>Fotos fern der Route werden weggelassen: %1.</translation>
    </message>
    <message>
        <source>Photos not taken during the ride are left out: %1. If the camera&apos;s clock was off, shift it (--photo-shift).</source>
        <translation>Fotos, die nicht während der Fahrt entstanden, werden weggelassen: %1. Ging die Uhr der Kamera falsch, lässt sie sich verstellen (--photo-shift).</translation>
    </message>
    <message>
        <source>Photos with no position, and no time to match with the ride&apos;s, are left out: %1.</source>
        <translation>Fotos ohne Position und ohne eine Zeit, die sich mit der Fahrt abgleichen lässt, werden weggelassen: %1.</translation>
    </message>
    <message>
        <source>The camera&apos;s clock names no time zone, and is taken to show %1. If photos come too early or too late, shift it (--photo-shift).</source>
        <translation>Die Uhr der Kamera nennt keine Zeitzone; angenommen wird %1. Kommen Fotos zu früh oder zu spät, lässt sie sich verstellen (--photo-shift).</translation>
    </message>
    <message>
        <source>The folder of photos has no pictures in it.</source>
        <translation>Der Ordner mit den Fotos enthält keine Bilder.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Only a track can be trimmed.</source>
        <translation>Nur ein Track lässt sich kürzen.</translation>
    </message>
    <message>
        <source>The trim begins after the ride ends, at %1 m.</source>
        <translation>Der Ausschnitt beginnt nach dem Ende der Fahrt bei %1 m.</translation>
    </message>
    <message>
        <source>Photos from the private or trimmed ends of the ride are left out: %1.</source>
        <translation>Fotos von den privaten oder gekürzten Enden der Fahrt werden weggelassen: %1.</translation>
    </message>
    <message>
        <source>FROM,TO in meters, at least %1 apart</source>
        <translation>VON,BIS in Metern, mindestens %1 auseinander</translation>
    </message>
    <message>
        <source>hours and minutes, such as +1:00 or -0:02:30</source>
        <translation>Stunden und Minuten, etwa +1:00 oder -0:02:30</translation>
    </message>
    <message>
        <source>an OSM id such as way/7, LAT,LON or route</source>
        <translation>eine OSM-ID wie way/7, LAT,LON oder route</translation>
    </message>
    <message>
        <source>scenic, longest or track files</source>
        <translation>scenic, longest oder Trackdateien</translation>
    </message>
    <message>
        <source>The ride is shown in %1.</source>
        <translation>Die Fahrt wird in %1 gezeigt.</translation>
    </message>
    <message numerus="yes">
        <source>The film has no time for %n photo(s), which a longer one would show: %1.</source>
        <translation>
            <numerusform>Der Film hat keine Zeit für %n Foto, das ein längerer zeigen würde: %1.</numerusform>
            <numerusform>Der Film hat keine Zeit für %n Fotos, die ein längerer zeigen würde: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lies outside the map. Is the latitude first?</source>
        <translation>%1 liegt außerhalb der Karte. Steht die Breite zuerst?</translation>
    </message>
    <message>
        <source>The tag &quot;%1&quot; must be a text of at most %2 letters.</source>
        <translation>Das Tag &quot;%1&quot; muss ein Text von höchstens %2 Zeichen sein.</translation>
    </message>
    <message>
        <source>A building cannot use %1.</source>
        <translation>Ein Gebäude kann %1 nicht verwenden.</translation>
    </message>
    <message>
        <source>&quot;id&quot; must be an OSM id such as way/7.</source>
        <translation>&quot;id&quot; muss eine OSM-ID wie way/7 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown here, unlike id, tags and hide.</source>
        <translation>&quot;%1&quot; ist hier unbekannt, anders als id, tags und hide.</translation>
    </message>
    <message>
        <source>&quot;tags&quot; must be an object, and &quot;hide&quot; true or false.</source>
        <translation>&quot;tags&quot; muss ein Objekt sein und &quot;hide&quot; true oder false.</translation>
    </message>
    <message>
        <source>A tour can have at most %1 corrections.</source>
        <translation>Eine Tour kann höchstens %1 Korrekturen haben.</translation>
    </message>
    <message>
        <source>Correction %1: %2</source>
        <translation>Korrektur %1: %2</translation>
    </message>
    <message>
        <source>an address, an id such as way/7, or LAT,LON</source>
        <translation>eine Adresse, eine ID wie way/7 oder LAT,LON</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; must be a list.</source>
        <translation>In %1 muss &quot;%2&quot; eine Liste sein.</translation>
    </message>
    <message numerus="yes">
        <source>%n correction(s) are kept but not used, since the map has no such building: %1.</source>
        <translation>
            <numerusform>%n Korrektur bleibt erhalten, wird aber nicht verwendet, da die Karte kein solches Gebäude hat: %1.</numerusform>
            <numerusform>%n Korrekturen bleiben erhalten, werden aber nicht verwendet, da die Karte keine solchen Gebäude hat: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Die Option %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>%1: %2, about %3 left</source>
        <translation>%1: %2, noch etwa %3</translation>
    </message>
    <message>
        <source>Drawing the picture</source>
        <translation>Das Bild wird gezeichnet</translation>
    </message>
    <message>
        <source>Building the town</source>
        <translation>Die Stadt wird aufgebaut</translation>
    </message>
    <message>
        <source>Making the model</source>
        <translation>Das Modell wird erstellt</translation>
    </message>
    <message>
        <source>Filming</source>
        <translation>Filmen</translation>
    </message>
    <message>
        <source>frame %1 of %2</source>
        <translation>Bild %1 von %2</translation>
    </message>
    <message>
        <source>See %1 --help.</source>
        <translation>Siehe %1 --help.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>WIDTHxHEIGHT from 16x16 to %1, or one of %2</source>
        <translation>BREITExHÖHE von 16x16 bis %1 oder eines von %2</translation>
    </message>
    <message>
        <source>--privacy changes that.</source>
        <translation>Das ändert --privacy.</translation>
    </message>
    <message>
        <source>The ride is not shown, since all of it is within %1 m of its ends, which are private.</source>
        <translation>Die Fahrt wird nicht gezeigt, da sie ganz innerhalb von %1 m ihrer privaten Enden liegt.</translation>
    </message>
    <message>
        <source>The first and last %1 m of the ride are hidden, so that no picture shows where you live.</source>
        <translation>Die ersten und letzten %1 m der Fahrt sind verborgen, damit kein Bild zeigt, wo Sie wohnen.</translation>
    </message>
</context>
<context>
    <name>app::BuildingForm</name>
    <message>
        <source>Flat</source>
        <translation>Flachdach</translation>
    </message>
    <message>
        <source>Gabled</source>
        <translation>Satteldach</translation>
    </message>
    <message>
        <source>Hipped</source>
        <translation>Walmdach</translation>
    </message>
    <message>
        <source>Half-hipped</source>
        <translation>Krüppelwalm</translation>
    </message>
    <message>
        <source>Pyramidal</source>
        <translation>Zeltdach</translation>
    </message>
    <message>
        <source>Skillion</source>
        <translation>Pultdach</translation>
    </message>
    <message>
        <source>Saltbox</source>
        <translation>Frackdach</translation>
    </message>
    <message>
        <source>Gambrel</source>
        <translation>Mansardgiebel</translation>
    </message>
    <message>
        <source>Mansard</source>
        <translation>Mansarddach</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tonnendach</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>Kuppel</translation>
    </message>
    <message>
        <source>Onion</source>
        <translation>Zwiebel</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Wohnhaus</translation>
    </message>
    <message>
        <source>Old town</source>
        <translation>Altstadt</translation>
    </message>
    <message>
        <source>Tenement</source>
        <translation>Mietshaus</translation>
    </message>
    <message>
        <source>Brick terrace</source>
        <translation>Backstein</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>Holzhaus</translation>
    </message>
    <message>
        <source>Alpine</source>
        <translation>Alpenhaus</translation>
    </message>
    <message>
        <source>Mediterranean</source>
        <translation>Mediterran</translation>
    </message>
    <message>
        <source>Slab block</source>
        <translation>Plattenbau</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>Büro</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Lagerhalle</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Scheune</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Schuppen</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Kirche</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Palace</source>
        <translation>Palast</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>Museum</translation>
    </message>
    <message>
        <source>“%1” is no color. Give one such as #a2644c.</source>
        <translation>„%1“ ist keine Farbe. Beispiel: #a2644c.</translation>
    </message>
    <message>
        <source>“%1” is no number from 1 up.</source>
        <translation>„%1“ ist keine Zahl ab 1.</translation>
    </message>
    <message>
        <source>Copied. Paste them into the tags of the editor.</source>
        <translation>Kopiert. Zum Einfügen bei den Tags im Editor.</translation>
    </message>
</context>
<context>
    <name>app::CameraOptions</name>
    <message>
        <source>Stretched to %L1 s. Reset</source>
        <translation>Auf %L1 s gestreckt. Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>app::ChildCommand</name>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
</context>
<context>
    <name>app::CityModel</name>
    <message>
        <source>City</source>
        <translation>Großstadt</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>Hamlet</source>
        <translation>Weiler</translation>
    </message>
    <message>
        <source>District</source>
        <translation>Stadtteil</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) could not be drawn</source>
        <translation>
            <numerusform>%Ln Objekt ließ sich nicht zeichnen</numerusform>
            <numerusform>%Ln Objekte ließen sich nicht zeichnen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>app::CorrectionList</name>
    <message>
        <source>hidden</source>
        <translation>ausgeblendet</translation>
    </message>
    <message>
        <source>%1 · no longer in the map</source>
        <translation>%1 · nicht mehr in der Karte</translation>
    </message>
</context>
<context>
    <name>app::Document</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Building the town</source>
        <translation>Die Stadt wird aufgebaut</translation>
    </message>
</context>
<context>
    <name>app::Exporter</name>
    <message>
        <source>An earlier export is still running. Wait for it, or cancel it.</source>
        <translation>Ein früherer Export läuft noch. Warten Sie oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>The town on screen is made from %1. Choose another name.</source>
        <translation>Die gezeigte Stadt beruht auf %1. Wählen Sie einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>app::FileChooser</name>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>The folder above</source>
        <translation>Der übergeordnete Ordner</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
</context>
<context>
    <name>app::FilmEditor</name>
    <message>
        <source>Orbit</source>
        <comment>a kind of shot</comment>
        <translation>Kreisflug</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flug</translation>
    </message>
    <message>
        <source>Drive</source>
        <comment>a kind of shot</comment>
        <translation>Fahrt</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>a kind of shot</comment>
        <translation>Keyframes</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>A tour can have at most %1 shots.</source>
        <translation>Eine Tour kann höchstens %1 Szenen haben.</translation>
    </message>
    <message>
        <source>The other shots have no more room, so the film&apos;s length is no longer fixed.</source>
        <translation>Die anderen Szenen haben keinen Spielraum mehr, daher ist die Länge des Films nicht mehr fest.</translation>
    </message>
    <message>
        <source>The film now has other shots. Undo brings yours back.</source>
        <translation>Der Film hat jetzt andere Szenen. Rückgängig holt die bisherigen zurück.</translation>
    </message>
</context>
<context>
    <name>app::FilmOptions</name>
    <message>
        <source>%L1 frames take about %2.</source>
        <translation>%L1 Bilder brauchen etwa %2.</translation>
    </message>
    <message>
        <source>Timing a few frames…</source>
        <translation>Zeitmessung mit einigen Bildern…</translation>
    </message>
</context>
<context>
    <name>app::FramePacer</name>
    <message>
        <source>Frame time: %L1 ms</source>
        <translation>Renderzeit: %L1 ms</translation>
    </message>
    <message>
        <source>Render scale: %L1%</source>
        <translation>Renderskalierung: %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Tiles visible: %L1</source>
        <translation>Kacheln sichtbar: %L1</translation>
    </message>
    <message>
        <source>Tiles loaded: %L1</source>
        <translation>Kacheln geladen: %L1</translation>
    </message>
    <message>
        <source>Tiles cached: %L1</source>
        <translation>Kacheln im Cache: %L1</translation>
    </message>
    <message>
        <source>Tiles evicted: %L1</source>
        <translation>Kacheln verworfen: %L1</translation>
    </message>
    <message>
        <source>Tiles failed: %L1</source>
        <translation>Kacheln fehlgeschlagen: %L1</translation>
    </message>
</context>
<context>
    <name>app::GuessFinder</name>
    <message>
        <source>No height on the map: %L1 of %L2 buildings</source>
        <translation>Ohne Höhe in der Karte: %L1 von %L2 Gebäuden</translation>
    </message>
    <message>
        <source>No roof shape on the map: %L1 of %L2 buildings</source>
        <translation>Ohne Dachform in der Karte: %L1 von %L2 Gebäuden</translation>
    </message>
    <message>
        <source>No wall color on the map: %L1 of %L2 buildings</source>
        <translation>Ohne Wandfarbe in der Karte: %L1 von %L2 Gebäuden</translation>
    </message>
</context>
<context>
    <name>app::Guidance</name>
    <message>
        <source>Not recorded</source>
        <translation>Nicht aufgezeichnet</translation>
    </message>
</context>
<context>
    <name>app::Keeper</name>
    <message>
        <source>No copy of your work can be kept against a crash. %1</source>
        <translation>Es kann keine Sicherung der Arbeit für einen Absturz angelegt werden. %1</translation>
    </message>
    <message>
        <source>A tour that you worked on was not saved (%1).</source>
        <translation>Eine bearbeitete Tour wurde nicht gespeichert (%1).</translation>
    </message>
</context>
<context>
    <name>app::MusicPreview</name>
    <message>
        <source>Playing the music here needs ffmpeg and ffplay, which are not both on the PATH.</source>
        <translation>Zum Abspielen der Musik müssen ffmpeg und ffplay im PATH liegen.</translation>
    </message>
</context>
<context>
    <name>app::Notices</name>
    <message>
        <source>The map file has changed, but the town stays as it was. %1</source>
        <translation>Die Kartendatei hat sich geändert, aber die Stadt bleibt, wie sie war. %1</translation>
    </message>
    <message>
        <source>The map file has changed, and was read again.</source>
        <translation>Die Kartendatei hat sich geändert und wurde neu gelesen.</translation>
    </message>
    <message>
        <source>The Route settings change that.</source>
        <translation>Das ändern die Optionen unter „Route“.</translation>
    </message>
</context>
<context>
    <name>app::PlaceFinder</name>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>The geocoder knows no place called “%1”.</source>
        <translation>Der Geocoder kennt keinen Ort namens „%1“.</translation>
    </message>
    <message>
        <source>Choose a match. Data © OpenStreetMap contributors.</source>
        <translation>Wählen Sie einen Treffer. Daten © OpenStreetMap-Mitwirkende.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>Downloading the map along the ride</source>
        <translation>Die Karte entlang der Fahrt wird geladen</translation>
    </message>
    <message>
        <source>To find this place, its name must be sent to a search server. OpenStreetMap&apos;s is called Nominatim.</source>
        <translation>Um diesen Ort zu finden, muss sein Name an einen Suchserver gesendet werden. Der von OpenStreetMap heißt Nominatim.</translation>
    </message>
    <message>
        <source>Press Enter to look for this place.</source>
        <translation>Mit der Eingabetaste wird dieser Ort gesucht.</translation>
    </message>
</context>
<context>
    <name>app::ProblemList</name>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · the file does not say where it is</source>
        <translation>%1 · die Datei sagt nicht, wo es liegt</translation>
    </message>
</context>
<context>
    <name>app::RecentTowns</name>
    <message>
        <source>The built-in town</source>
        <translation>Die mitgelieferte Stadt</translation>
    </message>
    <message>
        <source>Comes with TownTour</source>
        <translation>In TownTour enthalten</translation>
    </message>
</context>
<context>
    <name>app::RideBoard</name>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Anstieg</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Heart rate</source>
        <translation>Puls</translation>
    </message>
    <message>
        <source>bpm</source>
        <translation>S/min</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Moving time</source>
        <translation>Fahrzeit</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Schnitt</translation>
    </message>
</context>
<context>
    <name>app::RideOptions</name>
    <message>
        <source>by car</source>
        <translation>mit dem Auto</translation>
    </message>
    <message>
        <source>by bike</source>
        <translation>mit dem Rad</translation>
    </message>
    <message>
        <source>on foot</source>
        <translation>zu Fuß</translation>
    </message>
    <message>
        <source>Make a one-minute film of these %1 %2, from above and with their figures?</source>
        <translation>Aus diesen %1 %2 einen einminütigen Film machen, von oben und mit den Werten?</translation>
    </message>
    <message>
        <source>No map that is kept here covers this ride.</source>
        <translation>Keine hier gespeicherte Karte deckt diese Fahrt ab.</translation>
    </message>
    <message>
        <source>The map covers only %1% of this ride.</source>
        <translation>Die Karte deckt nur %1 % dieser Fahrt ab.</translation>
    </message>
    <message>
        <source>The shift must be %1.</source>
        <translation>Die Verschiebung muss so aussehen: %1.</translation>
    </message>
</context>
<context>
    <name>app::RouteModel</name>
    <message>
        <source>Touring one house. Tour the town</source>
        <translation>Tour um ein Haus. Zur ganzen Stadt</translation>
    </message>
    <message>
        <source>Touring %1. Tour the town</source>
        <translation>Tour um %1. Zur ganzen Stadt</translation>
    </message>
</context>
<context>
    <name>app::SavedFile</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Kopiert. Zum Einfügen in eine Nachricht.</translation>
    </message>
</context>
<context>
    <name>app::Selection</name>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>%1, part of %2</source>
        <translation>%1, Teil von %2</translation>
    </message>
</context>
<context>
    <name>app::ServerProcess</name>
    <message>
        <source>The tile server %1 could not be started: %2</source>
        <translation>Der Kachelserver %1 konnte nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>The tile server crashed or was killed.</source>
        <translation>Der Kachelserver ist abgestürzt oder wurde zwangsweise beendet.</translation>
    </message>
    <message>
        <source>The tile server ended with exit code %1.</source>
        <translation>Der Kachelserver wurde mit Exit-Code %1 beendet.</translation>
    </message>
</context>
<context>
    <name>app::Session</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Open one of these at a time: %1</source>
        <translation>Öffnen Sie jeweils nur eine davon: %1</translation>
    </message>
</context>
<context>
    <name>app::SkyClock</name>
    <message>
        <source>MMMM d</source>
        <comment>a day of the year</comment>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>“%1” is no date. Give one such as 2026-06-21.</source>
        <translation>„%1“ ist kein Datum. Beispiel: 2026-06-21.</translation>
    </message>
    <message>
        <source>“%1” is no time. Give one such as 18:30.</source>
        <translation>„%1“ ist keine Uhrzeit. Beispiel: 18:30.</translation>
    </message>
    <message>
        <source>Solar time</source>
        <translation>Sonnenzeit</translation>
    </message>
</context>
<context>
    <name>app::Stage</name>
    <message>
        <source>© OpenStreetMap contributors</source>
        <translation>© OpenStreetMap-Mitwirkende</translation>
    </message>
    <message>
        <source>Part of the land could not be built, and is left out (%1).</source>
        <translation>Ein Teil des Landes ließ sich nicht bauen und fehlt (%1).</translation>
    </message>
</context>
<context>
    <name>app::TileServer</name>
    <message>
        <source>The tile server delivered no tile within %1 seconds: %2.</source>
        <translation>Der Kachelserver hat innerhalb von %1 Sekunden keine Kachel geliefert: %2.</translation>
    </message>
    <message>
        <source>The tile server command is empty.</source>
        <translation>Der Befehl für den Kachelserver ist leer.</translation>
    </message>
    <message>
        <source>it printed no loopback URL</source>
        <translation>Er hat keine Loopback-URL ausgegeben</translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation>Er antwortet nicht</translation>
    </message>
</context>
<context>
    <name>app::TileService</name>
    <message>
        <source>Ask for /map/{z}/{x}/{y}.png or /natural/{z}/{x}/{y}.png.</source>
        <translation>Fordern Sie /map/{z}/{x}/{y}.png oder /natural/{z}/{x}/{y}.png an.</translation>
    </message>
    <message>
        <source>Only GET is served.</source>
        <translation>Nur GET wird unterstützt.</translation>
    </message>
    <message>
        <source>z must be 0 to %1, and x and y less than 2^z.</source>
        <translation>z muss zwischen 0 und %1 liegen, x und y unter 2^z.</translation>
    </message>
    <message>
        <source>Too busy; try again.</source>
        <translation>Ausgelastet; bitte erneut versuchen.</translation>
    </message>
    <message>
        <source>The tile cannot be drawn.</source>
        <translation>Die Kachel kann nicht gezeichnet werden.</translation>
    </message>
</context>
<context>
    <name>app::Titles</name>
    <message>
        <source>The logo is missing: %1</source>
        <translation>Das Logo fehlt: %1</translation>
    </message>
    <message>
        <source>The logo %1 is not a PNG, SVG, JPEG or WebP picture.</source>
        <translation>Das Logo %1 ist kein PNG-, SVG-, JPEG- oder WebP-Bild.</translation>
    </message>
    <message>
        <source>The logo %1 cannot be read: %2</source>
        <translation>Das Logo %1 kann nicht gelesen werden: %2</translation>
    </message>
</context>
<context>
    <name>app::TourController</name>
    <message>
        <source>Circle</source>
        <translation>Rundflug</translation>
    </message>
    <message>
        <source>Descend</source>
        <translation>Sinkflug</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Fahrt</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuell</translation>
    </message>
</context>
<context>
    <name>app::TownSearch</name>
    <message>
        <source>The map lacks this address. Click your house to choose it.</source>
        <translation>Diese Adresse fehlt in der Karte. Klicken Sie Ihr Haus an.</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Opens an OpenStreetMap town in 3D, circles it and drives its streets.</source>
        <translation>Öffnet eine OpenStreetMap-Stadt in 3D, umkreist sie und befährt ihre Straßen.</translation>
    </message>
    <message>
        <source>Prints one JSON document about the built town.</source>
        <translation>Gibt ein JSON-Dokument über die aufgebaute Stadt aus.</translation>
    </message>
    <message>
        <source>Prints the state of the tour as one JSON line.</source>
        <translation>Gibt den Zustand der Tour als eine JSON-Zeile aus.</translation>
    </message>
    <message>
        <source>Renders one finished frame, and prints its state.</source>
        <translation>Rendert ein fertiges Bild und gibt seinen Zustand aus.</translation>
    </message>
    <message>
        <source>Renders the tour as a film, or as numbered pictures.</source>
        <translation>Rendert die Tour als Film oder als nummerierte Bilder.</translation>
    </message>
    <message>
        <source>Writes the town as a glTF model, with the tour as its camera.</source>
        <translation>Schreibt die Stadt als glTF-Modell mit der Tour als Kamera.</translation>
    </message>
    <message>
        <source>Where to write the result.</source>
        <translation>Wohin das Ergebnis geschrieben wird.</translation>
    </message>
    <message>
        <source>Seconds, or a phase and a fraction, such as drive:0.5.</source>
        <translation>Sekunden oder Phase und Anteil, etwa drive:0.5.</translation>
    </message>
    <message>
        <source>Prints one line for each step over a whole loop.</source>
        <translation>Gibt für eine ganze Runde eine Zeile je Schritt aus.</translation>
    </message>
    <message>
        <source>Leaves out the frames before this time.</source>
        <translation>Lässt die Bilder vor diesem Zeitpunkt aus.</translation>
    </message>
    <message>
        <source>Leaves out the frames from this time on.</source>
        <translation>Lässt die Bilder ab diesem Zeitpunkt aus.</translation>
    </message>
    <message>
        <source>A quick, small preview.</source>
        <translation>Eine schnelle, kleine Vorschau.</translation>
    </message>
    <message>
        <source>Only prints how long the film would take, as JSON.</source>
        <translation>Gibt nur die geschätzte Renderdauer als JSON aus.</translation>
    </message>
    <message>
        <source>Downloads a place and opens it.</source>
        <translation>Lädt einen Ort herunter und öffnet ihn.</translation>
    </message>
    <message>
        <source>The Overpass server to download from.</source>
        <translation>Der Overpass-Server für den Download.</translation>
    </message>
    <message>
        <source>A Nominatim-compatible server, to look up other names.</source>
        <translation>Ein Nominatim-kompatibler Server für andere Namen.</translation>
    </message>
    <message>
        <source>Which of the geocoder&apos;s matches to take.</source>
        <translation>Welcher Treffer des Geocoders verwendet wird.</translation>
    </message>
    <message>
        <source>How far around the place to download.</source>
        <translation>Umkreis des Ortes, der heruntergeladen wird.</translation>
    </message>
    <message>
        <source>Prints this help.</source>
        <translation>Gibt diese Hilfe aus.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Gibt die Version aus.</translation>
    </message>
    <message>
        <source>Radius of the crop, 100 to 3000. Default: 750.</source>
        <translation>Gebietsradius, 100 bis 3000. Standard: 750.</translation>
    </message>
    <message>
        <source>A point to route through. Give two or more.</source>
        <translation>Ein Wegpunkt der Route. Mindestens zwei angeben.</translation>
    </message>
    <message>
        <source>The side of the road. Default: inferred from the map.</source>
        <translation>Die Fahrseite. Standard: aus der Karte abgeleitet.</translation>
    </message>
    <message>
        <source>Distance behind the vehicle, 10 to 150. Default: 30.</source>
        <translation>Abstand zum Fahrzeug, 10 bis 150. Standard: 30.</translation>
    </message>
    <message>
        <source>Cruising speed. Default: one that suits the vehicle.</source>
        <translation>Reisetempo. Standard: passend zum Fahrzeug.</translation>
    </message>
    <message>
        <source>Field of view across the shorter side. Default: 50.</source>
        <translation>Sichtfeld über die kürzere Seite. Standard: 50.</translation>
    </message>
    <message>
        <source>Sweeps the sun to this time over the tour.</source>
        <translation>Lässt die Sonne während der Tour bis zu dieser Zeit wandern.</translation>
    </message>
    <message>
        <source>How much roofs are lightened. Default: 0.55.</source>
        <translation>Aufhellung der Dächer. Standard: 0.55.</translation>
    </message>
    <message>
        <source>Modeled ground, or the street map. Default: natural.</source>
        <translation>Modellierter Boden oder Stadtplan. Standard: natural.</translation>
    </message>
    <message>
        <source>Names of landmarks. Default: on.</source>
        <translation>Namen von Wahrzeichen. Standard: on.</translation>
    </message>
    <message>
        <source>What pictures and films show on top. Default: none.</source>
        <translation>Einblendungen in Bildern und Filmen. Standard: none.</translation>
    </message>
    <message>
        <source>A title for the first seconds of a film.</source>
        <translation>Ein Titel für die ersten Sekunden eines Films.</translation>
    </message>
    <message>
        <source>Frames a second of a film. Default: 30.</source>
        <translation>Bilder pro Sekunde eines Films. Standard: 30.</translation>
    </message>
    <message>
        <source>Default: auto in the window, high elsewhere.</source>
        <translation>Standard: auto im Fenster, sonst high.</translation>
    </message>
    <message>
        <source>A {z}/{x}/{y} tile source. Default: our own server.</source>
        <translation>Eine {z}/{x}/{y}-Kachelquelle. Standard: eigener Server.</translation>
    </message>
    <message>
        <source>The attribution of that source.</source>
        <translation>Der Urhebervermerk dieser Quelle.</translation>
    </message>
    <message>
        <source>Starts and watches this tile server.</source>
        <translation>Startet und überwacht diesen Kachelserver.</translation>
    </message>
    <message>
        <source>How many tile textures are kept. Default: 256.</source>
        <translation>Anzahl vorgehaltener Kacheltexturen. Standard: 256.</translation>
    </message>
    <message>
        <source>How far the ground reaches. Default: 12000.</source>
        <translation>Wie weit der Boden reicht. Standard: 12000.</translation>
    </message>
    <message>
        <source>Fetches ahead along the tour from a remote source too.</source>
        <translation>Lädt entlang der Tour auch von entfernten Quellen vor.</translation>
    </message>
    <message>
        <source>Elevation rasters or Terrarium tiles; several make a mosaic. Default: flat.</source>
        <translation>Höhenraster oder Terrarium-Kacheln; mehrere ergeben ein Mosaik. Standard: eben.</translation>
    </message>
    <message>
        <source>Lets a tour or a raster file use the servers that it names.</source>
        <translation>Erlaubt einer Tour oder Rasterdatei, die darin genannten Server zu nutzen.</translation>
    </message>
    <message>
        <source>How much of each end of a recorded ride is never shown. Default: 200.</source>
        <translation>Wie viel von jedem Ende einer aufgezeichneten Fahrt nie gezeigt wird. Standard: 200.</translation>
    </message>
    <message>
        <source>The graphics card for pictures and films. Default: the discrete one.</source>
        <translation>Die Grafikkarte für Bilder und Filme. Standard: die dedizierte.</translation>
    </message>
    <message>
        <source>Looks from here, M meters above the ground.</source>
        <translation>Blickt von hier, M Meter über dem Boden.</translation>
    </message>
    <message>
        <source>What --eye looks at.</source>
        <translation>Worauf --eye blickt.</translation>
    </message>
    <message>
        <source>Center of the crop. Default: the town&apos;s heart.</source>
        <translation>Mitte des Gebiets. Standard: der Ortskern.</translation>
    </message>
    <message>
        <source>The land beyond the crop. Default: on.</source>
        <translation>Das Land außerhalb des Gebiets. Standard: on.</translation>
    </message>
    <message>
        <source>Lists the vehicles and people near the target.</source>
        <translation>Listet die Fahrzeuge und Menschen nahe dem Blickziel auf.</translation>
    </message>
    <message>
        <source>How much traffic and how many people. Default: 0.5.</source>
        <translation>Wie viel Verkehr und wie viele Menschen. Standard: 0.5.</translation>
    </message>
    <message>
        <source>What the camera follows. Default: auto, which suits --travel.</source>
        <translation>Wem die Kamera folgt. Standard: auto, passend zu --travel.</translation>
    </message>
    <message>
        <source>The route ribbon. Default: on.</source>
        <translation>Das Routenband. Standard: on.</translation>
    </message>
    <message>
        <source>Solar time, such as 2026-06-21T18:00, or clock time with an offset such as +02:00.</source>
        <translation>Sonnenzeit, etwa 2026-06-21T18:00, oder Uhrzeit mit einem Versatz wie +02:00.</translation>
    </message>
    <message>
        <source>The sky, the light and the surfaces. Default: clear.</source>
        <translation>Himmel, Licht und Oberflächen. Standard: clear.</translation>
    </message>
    <message>
        <source>Softens what is far from the target, at film quality. Default: off.</source>
        <translation>Zeichnet in Filmqualität weich, was fern vom Ziel liegt. Standard: off.</translation>
    </message>
    <message>
        <source>The whole tour, a skyline cruise, the drive alone, or the best sights.</source>
        <translation>Die ganze Tour, ein Rundflug, nur die Fahrt oder die besten Sehenswürdigkeiten.</translation>
    </message>
    <message>
        <source>Stretches the tour to this length.</source>
        <translation>Dehnt die Tour auf diese Länge.</translation>
    </message>
    <message>
        <source>Chooses what to show in this time, at a natural pace.</source>
        <translation>Wählt, was in dieser Zeit in natürlichem Tempo zu sehen ist.</translation>
    </message>
    <message>
        <source>A PNG or SVG picture for the top right corner.</source>
        <translation>Ein PNG- oder SVG-Bild für die Ecke oben rechts.</translation>
    </message>
    <message>
        <source>The film&apos;s sound, trimmed and faded to it.</source>
        <translation>Der Ton des Films, auf ihn gekürzt und ausgeblendet.</translation>
    </message>
    <message>
        <source>Downloads a preset, LAT,LON, geo: URI or map link, or the land along a track.</source>
        <translation>Lädt eine Vorgabe, LAT,LON, einen geo:-URI, einen Kartenlink oder das Land entlang eines Tracks.</translation>
    </message>
    <message>
        <source>The route to drive, or GPX, FIT, TCX, KML or GeoJSON tracks. Default: scenic.</source>
        <translation>Die Route, oder Tracks als GPX, FIT, TCX, KML oder GeoJSON. Standard: scenic.</translation>
    </message>
    <message>
        <source>Shows only this part of a ride, in meters from its start.</source>
        <translation>Zeigt nur diesen Teil einer Fahrt, in Metern ab ihrem Start.</translation>
    </message>
    <message>
        <source>Pictures to show where they were taken.</source>
        <translation>Bilder, die dort erscheinen, wo sie entstanden.</translation>
    </message>
    <message>
        <source>Added to the times of photos, for a clock that was off.</source>
        <translation>Wird zur Zeit der Fotos addiert, wenn die Uhr falsch ging.</translation>
    </message>
    <message>
        <source>The network to route on. Default: car, or with --camera follow the track&apos;s own.</source>
        <translation>Das Wegenetz der Route. Standard: car, mit --camera follow das des Tracks.</translation>
    </message>
    <message>
        <source>Behind the vehicle, in its seat, or high over all of a ride. Default: chase.</source>
        <translation>Hinter dem Fahrzeug, auf seinem Sitz oder hoch über der ganzen Fahrt. Standard: chase.</translation>
    </message>
    <message>
        <source>What the route&apos;s colors show. Default: plain.</source>
        <translation>Was die Farben der Route zeigen. Standard: plain.</translation>
    </message>
    <message>
        <source>Of the figures in the picture. Default: the locale&apos;s.</source>
        <translation>Für die Werte im Bild. Standard: die des Gebietsschemas.</translation>
    </message>
    <message>
        <source>A house to circle, and to drive up to.</source>
        <translation>Ein Haus, das umkreist und angefahren wird.</translation>
    </message>
    <message>
        <source>Colors the buildings by whether the map has this value. Default: off.</source>
        <translation>Färbt die Gebäude danach, ob die Karte diesen Wert hat. Standard: off.</translation>
    </message>
    <message>
        <source>Download a town, and tour it in the window</source>
        <translation>Eine Stadt herunterladen und im Fenster erkunden</translation>
    </message>
    <message>
        <source>A film of your house</source>
        <translation>Ein Film von Ihrem Haus</translation>
    </message>
    <message>
        <source>A 45-second film of your town</source>
        <translation>Ein Film von 45 Sekunden über Ihre Stadt</translation>
    </message>
    <message>
        <source>A ride as a film for a phone</source>
        <translation>Eine Fahrt als Film fürs Handy</translation>
    </message>
    <message>
        <source>The houses that lack a height on the map</source>
        <translation>Die Häuser, denen in der Karte die Höhe fehlt</translation>
    </message>
    <message>
        <source>The buildings within 500 m of the center</source>
        <translation>Die Gebäude bis 500 m um die Mitte</translation>
    </message>
    <message>
        <source>Where the camera is, halfway through the drive</source>
        <translation>Wo die Kamera auf halber Fahrt ist</translation>
    </message>
    <message>
        <source>The same for each second of the tour</source>
        <translation>Dasselbe für jede Sekunde der Tour</translation>
    </message>
    <message>
        <source>A street of the embedded town</source>
        <translation>Eine Straße der mitgelieferten Stadt</translation>
    </message>
    <message>
        <source>Your house from the street</source>
        <translation>Ihr Haus von der Straße aus</translation>
    </message>
    <message>
        <source>The best sights, with music</source>
        <translation>Die schönsten Sehenswürdigkeiten, mit Musik</translation>
    </message>
    <message>
        <source>A ride in a town that you have as a file</source>
        <translation>Eine Fahrt in einer Stadt, die Sie als Datei haben</translation>
    </message>
    <message>
        <source>A tour that you saved in the window</source>
        <translation>Eine im Fenster gespeicherte Tour</translation>
    </message>
    <message>
        <source>A model for Blender</source>
        <translation>Ein Modell für Blender</translation>
    </message>
    <message>
        <source>A preset town</source>
        <translation>Eine vorgegebene Stadt</translation>
    </message>
    <message>
        <source>The land along a ride</source>
        <translation>Das Land entlang einer Fahrt</translation>
    </message>
    <message>
        <source>Prints a film&apos;s progress as JSON lines, and none on stderr.</source>
        <translation>Gibt den Fortschritt eines Films als JSON-Zeilen aus, und keinen auf stderr.</translation>
    </message>
    <message>
        <source>Prints the man page, or the completions for a shell.</source>
        <translation>Gibt die Handbuchseite oder die Vervollständigung für eine Shell aus.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Usage: %1 [OPTIONS]</source>
        <translation>Aufruf: %1 [OPTIONEN]</translation>
    </message>
    <message>
        <source>Commands, each with its own --help</source>
        <translation>Befehle, jeder mit eigenem --help</translation>
    </message>
    <message>
        <source>Options of this command</source>
        <translation>Optionen dieses Befehls</translation>
    </message>
    <message>
        <source>FILE is OSM XML, PBF, Overpass JSON, a GIS file, a saved tour, or tracks. Without one, the embedded town is used.</source>
        <translation>FILE ist OSM XML, PBF, Overpass-JSON, eine GIS-Datei, eine gespeicherte Tour oder Tracks. Ohne Angabe gilt die mitgelieferte Stadt.</translation>
    </message>
    <message>
        <source>Choose the town</source>
        <translation>Die Stadt wählen</translation>
    </message>
    <message>
        <source>Show a house, or what the map lacks</source>
        <translation>Ein Haus zeigen, oder was der Karte fehlt</translation>
    </message>
    <message>
        <source>Make a film</source>
        <translation>Einen Film machen</translation>
    </message>
    <message>
        <source>Size in pixels. Default: 720p.</source>
        <translation>Größe in Pixeln. Vorgabe: 720p.</translation>
    </message>
    <message>
        <source>Film a ride</source>
        <translation>Eine Fahrt filmen</translation>
    </message>
    <message>
        <source>Plan the drive</source>
        <translation>Die Fahrt planen</translation>
    </message>
    <message>
        <source>Set the light and the look</source>
        <translation>Licht und Aussehen einstellen</translation>
    </message>
    <message>
        <source>Set up this machine</source>
        <translation>Diesen Rechner einrichten</translation>
    </message>
</context>
<context>
    <name>osm</name>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2 in line %3</source>
        <translation>%1 ist kein gültiges JSON: %2 in Zeile %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an http or https address.</source>
        <translation>„%1“ ist keine http- oder https-Adresse.</translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2 MB.</source>
        <translation>%1 hat mehr als die erlaubten %2 MB gesendet.</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation>%1 ist nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>The reply from %1 was cut off before its end: %2</source>
        <translation>Die Antwort von %1 brach vorzeitig ab: %2</translation>
    </message>
    <message>
        <source>%1 has no color for “%2”.</source>
        <translation>%1 enthält keine Farbe für „%2“.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>A download&apos;s radius must be above 0 and at most %1 m. For a larger area, open a regional extract instead.</source>
        <translation>Der Radius eines Downloads muss über 0 liegen und darf höchstens %1 m betragen. Öffnen Sie für größere Gebiete einen regionalen Auszug.</translation>
    </message>
    <message>
        <source>Only places within %1° of the equator can be downloaded.</source>
        <translation>Nur Orte bis %1° nördlich oder südlich des Äquators können heruntergeladen werden.</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation>In den Ordner %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The geocoder at %1 refused the search (HTTP status %2). Try later, or use another one.</source>
        <translation>Der Geocoder unter %1 hat die Suche abgelehnt (HTTP-Status %2). Versuchen Sie es später oder verwenden Sie einen anderen.</translation>
    </message>
    <message>
        <source>The geocoder at %1 answered with HTTP status %2.</source>
        <translation>Der Geocoder unter %1 hat mit HTTP-Status %2 geantwortet.</translation>
    </message>
    <message>
        <source>%1 did not answer like a Nominatim server.</source>
        <translation>%1 hat nicht wie ein Nominatim-Server geantwortet.</translation>
    </message>
    <message>
        <source>The server sent a web page or other text instead of map data (HTTP status %1). Check its address, or try later.</source>
        <translation>Der Server hat statt Kartendaten eine Webseite oder anderen Text gesendet (HTTP-Status %1). Prüfen Sie die Adresse oder versuchen Sie es später.</translation>
    </message>
    <message>
        <source>The Overpass server rejected the query (HTTP status %1).</source>
        <translation>Der Overpass-Server hat die Abfrage abgelehnt (HTTP-Status %1).</translation>
    </message>
    <message>
        <source>The Overpass server does not accept requests from this program (HTTP status %1). Use another server.</source>
        <translation>Der Overpass-Server nimmt keine Anfragen dieses Programms an (HTTP-Status %1). Verwenden Sie einen anderen Server.</translation>
    </message>
    <message>
        <source>The Overpass server has had too many requests from this address (HTTP status %1). Wait at least 30 seconds, then try again.</source>
        <translation>Der Overpass-Server hat zu viele Anfragen von dieser Adresse erhalten (HTTP-Status %1). Warten Sie mindestens 30 Sekunden und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>The Overpass server is too busy (HTTP status %1). Try again in a few minutes, or use another server.</source>
        <translation>Der Overpass-Server ist ausgelastet (HTTP-Status %1). Versuchen Sie es in einigen Minuten erneut oder verwenden Sie einen anderen Server.</translation>
    </message>
    <message>
        <source>The Overpass server answered with HTTP status %1.</source>
        <translation>Der Overpass-Server hat mit HTTP-Status %1 geantwortet.</translation>
    </message>
    <message>
        <source>%1 It says: %2</source>
        <translation>%1 Der Server meldet: %2</translation>
    </message>
    <message>
        <source>The Overpass server timed out or ran out of memory, so the download is incomplete. Try later, or with a smaller radius. It says: %1</source>
        <translation>Dem Overpass-Server ging die Zeit oder der Speicher aus, daher ist der Download unvollständig. Versuchen Sie es später oder mit kleinerem Radius. Der Server meldet: %1</translation>
    </message>
    <message>
        <source>The download is incomplete or damaged: %1</source>
        <translation>Der Download ist unvollständig oder beschädigt: %1</translation>
    </message>
    <message>
        <source>The server has no map data there. Check that the latitude comes before the longitude.</source>
        <translation>Der Server hat dort keine Kartendaten. Prüfen Sie, ob der Breitengrad vor dem Längengrad steht.</translation>
    </message>
    <message>
        <source>The link %1 holds no latitude and longitude. Show the place on openstreetmap.org and copy an address that has #map= in it.</source>
        <translation>Der Link %1 enthält keinen Breiten- und Längengrad. Zeigen Sie den Ort auf openstreetmap.org an und kopieren Sie eine Adresse, die #map= enthält.</translation>
    </message>
    <message>
        <source>%1 is out of range: the latitude comes first and lies within ±90, and the longitude within ±180.</source>
        <translation>%1 liegt außerhalb des gültigen Bereichs: Der Breitengrad steht zuerst und liegt innerhalb von ±90, der Längengrad innerhalb von ±180.</translation>
    </message>
    <message>
        <source>A terrain URL must be http or https, with {z}, {x} and {y} in it: %1</source>
        <translation>Eine Gelände-URL muss http oder https verwenden und {z}, {x} und {y} enthalten: %1</translation>
    </message>
    <message>
        <source>The town spans %1.</source>
        <translation>Die Stadt umfasst %1.</translation>
    </message>
    <message>
        <source>%1 gives no heights for the town. %2 %3</source>
        <translation>%1 liefert keine Höhen für die Stadt. %2 %3</translation>
    </message>
    <message>
        <source>%1 covers only %2% of the town. The rest is filled in smoothly from the heights around it.</source>
        <translation>%1 deckt nur %2&#xa0;% der Stadt ab. Der Rest wird aus den umliegenden Höhen gleichmäßig ergänzt.</translation>
    </message>
    <message>
        <source>The terrain file %1 does not exist.</source>
        <translation>Die Geländedatei %1 existiert nicht.</translation>
    </message>
    <message>
        <source>Cannot read %1 as terrain. An SRTM file must be whole and keep its name, such as N42E001.hgt, which is all that tells its position.</source>
        <translation>%1 kann nicht als Gelände gelesen werden. Eine SRTM-Datei muss vollständig sein und ihren Namen behalten, etwa N42E001.hgt, denn nur er gibt ihre Lage an.</translation>
    </message>
    <message>
        <source>Cannot read %1 as terrain: %2</source>
        <translation>%1 kann nicht als Gelände gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 does not say where on Earth it lies. Give it its coordinate system, for example with gdal_translate -a_srs.</source>
        <translation>%1 enthält keine Angabe zur Lage auf der Erde. Weisen Sie der Datei ihr Koordinatensystem zu, etwa mit gdal_translate -a_srs.</translation>
    </message>
    <message>
        <source>The raster lies outside its own coordinate system.</source>
        <translation>Das Raster liegt außerhalb seines eigenen Koordinatensystems.</translation>
    </message>
    <message>
        <source>The raster spans %1.</source>
        <translation>Das Raster umfasst %1.</translation>
    </message>
    <message>
        <source>latitude %1 to %2, longitude %3 to %4</source>
        <translation>Breite %1 bis %2, Länge %3 bis %4</translation>
    </message>
    <message>
        <source>%1 has no single layer of heights. Extract one with gdal_translate.</source>
        <translation>%1 hat keine eindeutige Höhenebene. Extrahieren Sie eine mit gdal_translate.</translation>
    </message>
    <message>
        <source>%1 holds colors, not heights.</source>
        <translation>%1 enthält Farben, keine Höhen.</translation>
    </message>
    <message>
        <source>%1 gives its values in &quot;%2&quot;, which is not a known unit of height.</source>
        <translation>%1 gibt die Werte in „%2“ an, was keine bekannte Höheneinheit ist.</translation>
    </message>
    <message>
        <source>Terrain: %1</source>
        <translation>Gelände: %1</translation>
    </message>
    <message>
        <source>The terrain tiles differ in size.</source>
        <translation>Die Geländekacheln sind unterschiedlich groß.</translation>
    </message>
    <message>
        <source>The server has no tiles there.</source>
        <translation>Der Server hat dort keine Kacheln.</translation>
    </message>
    <message>
        <source>Some terrain tiles could not be fetched, so the hills may lack detail. %1</source>
        <translation>Einige Geländekacheln konnten nicht geladen werden, daher fehlen dem Gelände womöglich Details. %1</translation>
    </message>
    <message>
        <source>%1 is not a Terrarium tile: a PNG or WebP of heights, 256 or 512 pixels wide.</source>
        <translation>%1 ist keine Terrarium-Kachel: ein PNG oder WebP mit Höhen, 256 oder 512 Pixel breit.</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2.</source>
        <translation>%1 hat mit HTTP-Status %2 geantwortet.</translation>
    </message>
    <message>
        <source>Some of its nodes are not in the file</source>
        <translation>Einige Knoten fehlen in der Datei</translation>
    </message>
    <message>
        <source>Some of its members are not in the file</source>
        <translation>Einige Mitglieder fehlen in der Datei</translation>
    </message>
    <message>
        <source>Its outline is not closed</source>
        <translation>Der Umriss ist nicht geschlossen</translation>
    </message>
    <message>
        <source>Its outline crosses itself and was repaired</source>
        <translation>Der Umriss kreuzt sich selbst und wurde repariert</translation>
    </message>
    <message>
        <source>It has no area or length</source>
        <translation>Das Objekt hat weder Fläche noch Länge</translation>
    </message>
    <message>
        <source>A tag has an unusable value</source>
        <translation>Ein Tag hat einen unbrauchbaren Wert</translation>
    </message>
    <message>
        <source>Its roof could not be built and is drawn flat</source>
        <translation>Das Dach ließ sich nicht aufbauen und wird flach gezeichnet</translation>
    </message>
    <message>
        <source>It is unclear on which side of it the water lies</source>
        <translation>Es ist unklar, auf welcher Seite das Wasser liegt</translation>
    </message>
    <message>
        <source>It repeats another building and is left out</source>
        <translation>Das Objekt ist ein Duplikat eines anderen Gebäudes und wird ausgelassen</translation>
    </message>
    <message>
        <source>The download timed out and is incomplete (%1).</source>
        <translation>Der Download hat zu lange gedauert und ist unvollständig (%1).</translation>
    </message>
    <message>
        <source>The download failed and is incomplete (%1).</source>
        <translation>Der Download ist fehlgeschlagen und unvollständig (%1).</translation>
    </message>
    <message>
        <source>The file is truncated: it ends in the middle of its data.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet mitten in den Daten.</translation>
    </message>
    <message>
        <source>The file is damaged or truncated (%1).</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten (%1).</translation>
    </message>
    <message>
        <source>The coordinates are not degrees, and the file names no usable coordinate system. Export it again as WGS 84 (EPSG:4326).</source>
        <translation>Die Koordinaten sind nicht in Grad angegeben, und die Datei nennt kein nutzbares Koordinatensystem. Exportieren Sie sie erneut als WGS 84 (EPSG:4326).</translation>
    </message>
    <message>
        <source>The area holds more than the limit of %L1 buildings. Choose a smaller radius or another center.</source>
        <translation>Das Gebiet enthält mehr als die erlaubten %L1 Gebäude. Wählen Sie einen kleineren Radius oder eine andere Mitte.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>It is a folder or a pipe, not a file.</source>
        <translation>Das ist ein Ordner oder eine Pipe, keine Datei.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is a web page, not OpenStreetMap data. Perhaps its download failed.</source>
        <translation>Die Datei ist eine Webseite und enthält keine OpenStreetMap-Daten. Vielleicht ist ihr Download fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The position is not on Earth.</source>
        <translation>Die Position liegt nicht auf der Erde.</translation>
    </message>
    <message>
        <source>There is nothing to show: every building and road in the file is marked as deleted.</source>
        <translation>Es gibt nichts anzuzeigen: Alle Gebäude und Straßen in der Datei sind als gelöscht markiert.</translation>
    </message>
    <message>
        <source>There is nothing to show: the file has ways but not their nodes. Export it again with the nodes or with “out geom”.</source>
        <translation>Es gibt nichts anzuzeigen: Die Datei enthält Wege, aber nicht deren Knoten. Exportieren Sie sie erneut mit den Knoten oder mit „out geom“.</translation>
    </message>
    <message>
        <source>There is nothing to show: the file holds no buildings, roads or areas.</source>
        <translation>Es gibt nichts anzuzeigen: Die Datei enthält keine Gebäude, Straßen oder Flächen.</translation>
    </message>
    <message>
        <source>There is nothing to show: the file holds no buildings, roads or areas near %1, %2.</source>
        <translation>Es gibt nichts anzuzeigen: Die Datei enthält keine Gebäude, Straßen oder Flächen nahe %1, %2.</translation>
    </message>
    <message>
        <source>The XML is damaged in line %1: %2</source>
        <translation>Das XML ist in Zeile %1 beschädigt: %2</translation>
    </message>
    <message>
        <source>The file lists changes, not a map.</source>
        <translation>Die Datei enthält Änderungen, keine Karte.</translation>
    </message>
    <message>
        <source>The file is not OpenStreetMap data: it starts with &lt;%1&gt;.</source>
        <translation>Die Datei enthält keine OpenStreetMap-Daten: Sie beginnt mit &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>“%1” is missing or is not a number.</source>
        <translation>„%1“ fehlt oder ist keine Zahl.</translation>
    </message>
    <message>
        <source>the reply is not a PNG, JPEG or WebP image</source>
        <translation>die Antwort ist kein PNG-, JPEG- oder WebP-Bild</translation>
    </message>
    <message>
        <source>the tile is larger than %1 pixels</source>
        <translation>die Kachel ist größer als %1 Pixel</translation>
    </message>
    <message>
        <source>no answer in time</source>
        <translation>keine rechtzeitige Antwort</translation>
    </message>
    <message>
        <source>the reply is too large</source>
        <translation>die Antwort ist zu groß</translation>
    </message>
    <message>
        <source>an unsafe redirect to %1</source>
        <translation>eine unsichere Weiterleitung zu %1</translation>
    </message>
    <message>
        <source>The terrain would be fetched from %1, which tells that server where the town is. Nothing was sent. To agree, give --allow-network.</source>
        <translation>Das Gelände würde von %1 abgerufen, wodurch dieser Server erfährt, wo die Stadt liegt. Es wurde nichts gesendet. Mit --allow-network stimmen Sie zu.</translation>
    </message>
    <message>
        <source>%1 redirects to %2, which is unsafe or never ends.</source>
        <translation>%1 leitet auf %2 um, was unsicher ist oder nie endet.</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller radius or picture.</source>
        <translation>Der Arbeitsspeicher reicht nicht. Versuchen Sie einen kleineren Radius oder ein kleineres Bild.</translation>
    </message>
    <message>
        <source>A library failed without giving a cause.</source>
        <translation>Eine Bibliothek ist ohne Angabe einer Ursache fehlgeschlagen.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 times its size.</source>
        <translation>Entpackt überschreitet sie die Grenze des %1-Fachen ihrer Größe.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %L1 files.</source>
        <translation>Sie enthält mehr als die erlaubten %L1 Dateien.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %L1 MB for its format, once unpacked.</source>
        <translation>Die Datei ist entpackt größer als die Grenze von %L1 MB für ihr Format.</translation>
    </message>
    <message>
        <source>One value in the XML is longer than the limit of %1 MB.</source>
        <translation>Ein Wert im XML ist länger als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>More than the limit of %L1 buildings lie on top of each other, at %2.</source>
        <translation>Bei %2 liegen mehr als die erlaubten %L1 Gebäude übereinander.</translation>
    </message>
    <message>
        <source>The server is busy (HTTP %1). Trying again in %2 s…</source>
        <translation>Der Server ist ausgelastet (HTTP %1). Neuer Versuch in %2 s…</translation>
    </message>
    <message>
        <source>OpenStreetMap&apos;s servers have no terrain tiles: %1</source>
        <translation>Die Server von OpenStreetMap haben keine Geländekacheln: %1</translation>
    </message>
    <message>
        <source>%1 has unmarked voids or spikes near the town. They are mended from the heights around them.</source>
        <translation>%1 hat nahe der Stadt nicht gekennzeichnete Lücken oder Ausreißer. Sie werden aus den umliegenden Höhen ergänzt.</translation>
    </message>
    <message>
        <source>%1 brings several rasters of one place, %2 and %3. Give only the one with the heights.</source>
        <translation>%1 bringt mehrere Raster desselben Orts mit, %2 und %3. Geben Sie nur das mit den Höhen an.</translation>
    </message>
    <message>
        <source>It holds no raster of heights.</source>
        <translation>Es ist kein Höhenraster enthalten.</translation>
    </message>
    <message>
        <source>The zip file is damaged or empty.</source>
        <translation>Die Zip-Datei ist beschädigt oder leer.</translation>
    </message>
    <message>
        <source>%1 has heights near %L2, which cannot be meters. State their unit, for example with: gdal_edit -units cm FILE</source>
        <translation>%1 hat Höhen um %L2, die keine Meter sein können. Geben Sie ihre Einheit an, etwa mit: gdal_edit -units cm FILE</translation>
    </message>
    <message>
        <source>%1 asks for a pause of %2 s.</source>
        <translation>%1 bittet um eine Pause von %2 s.</translation>
    </message>
    <message>
        <source>Its shape is missing or malformed</source>
        <translation>Seine Form fehlt oder ist fehlerhaft</translation>
    </message>
    <message>
        <source>No column says what it is, such as “building” or “height”</source>
        <translation>Keine Spalte sagt, was es ist, etwa „building“ oder „height“</translation>
    </message>
    <message>
        <source>It has more corners or rings than the limit, and is left out</source>
        <translation>Es hat mehr Ecken oder Ringe als erlaubt und wird ausgelassen</translation>
    </message>
    <message>
        <source>The edge of the file cuts it off</source>
        <translation>Der Rand der Datei schneidet es ab</translation>
    </message>
    <message>
        <source>One object has more than the limit of %L1 tags.</source>
        <translation>Ein Objekt hat mehr als die erlaubten %L1 Tags.</translation>
    </message>
    <message>
        <source>Part of it is a web link, to %1. A map file must be complete in itself.</source>
        <translation>Ein Teil davon ist ein Weblink auf %1. Eine Kartendatei muss in sich vollständig sein.</translation>
    </message>
    <message>
        <source>One feature is larger than the limit of about %L1 corners. Simplify it, or leave it out.</source>
        <translation>Ein Feature ist größer als die Grenze von etwa %L1 Ecken. Vereinfachen Sie es oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>There is nothing to show: no feature has an OpenStreetMap attribute such as “building” or “highway”, or a “height”.</source>
        <translation>Es gibt nichts zu zeigen: Kein Feature hat ein OpenStreetMap-Attribut wie „building“ oder „highway“ oder eine „height“.</translation>
    </message>
    <message>
        <source>The file is not OpenStreetMap data. TownTour reads OSM XML, PBF, Overpass JSON, GeoJSON, GeoPackage, shapefiles and the other vector formats of GDAL.</source>
        <translation>Die Datei enthält keine OpenStreetMap-Daten. TownTour liest OSM-XML, PBF, Overpass-JSON, GeoJSON, GeoPackage, Shapefiles und die übrigen Vektorformate von GDAL.</translation>
    </message>
    <message>
        <source>The archive holds several files. Unpack the one with the town.</source>
        <translation>Das Archiv enthält mehrere Dateien. Entpacken Sie die mit der Stadt.</translation>
    </message>
    <message>
        <source>Cut the town out first, for example with “osmium extract” or “ogr2ogr”.</source>
        <translation>Schneiden Sie die Stadt zuerst aus, etwa mit „osmium extract“ oder „ogr2ogr“.</translation>
    </message>
    <message>
        <source>the API key in the URL is wrong or missing</source>
        <translation>der API-Schlüssel in der URL ist falsch oder fehlt</translation>
    </message>
    <message>
        <source>There is no room for it where it is mapped</source>
        <translation>Wo es kartiert ist, ist kein Platz dafür</translation>
    </message>
    <message>
        <source>It is indoors or underground, and is left out</source>
        <translation>Es liegt in einem Gebäude oder unter der Erde und fehlt</translation>
    </message>
    <message>
        <source>The ride needs more than the limit of %1 pieces of map, or about %2 km. Open a regional extract instead, such as one from download.geofabrik.de.</source>
        <translation>Die Fahrt überschreitet die Grenze von %1 Kartenstücken, etwa %2 km. Stattdessen hilft ein regionaler Auszug, etwa von download.geofabrik.de.</translation>
    </message>
    <message>
        <source>Piece %1 of %2…</source>
        <translation>Stück %1 von %2…</translation>
    </message>
    <message>
        <source>Piece %1 of %2: %3 The next attempt goes on from here.</source>
        <translation>Stück %1 von %2: %3 Der nächste Versuch macht hier weiter.</translation>
    </message>
    <message>
        <source>%1 is not a building in this map.</source>
        <translation>%1 ist kein Gebäude dieser Karte.</translation>
    </message>
    <message>
        <source>“%1” fits several houses. Add the town, or give the id:</source>
        <translation>„%1“ passt auf mehrere Häuser. Bitte den Ort ergänzen oder die ID angeben:</translation>
    </message>
    <message>
        <source>The map has no address “%1”. The nearest matches are:</source>
        <translation>Die Karte hat keine Adresse „%1“. Am nächsten kommen:</translation>
    </message>
    <message>
        <source>The map has no address like “%1”. Give a street and a number, an id such as way/7, or LAT,LON.</source>
        <translation>Die Karte hat keine Adresse wie „%1“. Bitte Straße und Nummer, eine ID wie way/7 oder LAT,LON angeben.</translation>
    </message>
    <message>
        <source>Missing nodes</source>
        <translation>Fehlende Knoten</translation>
    </message>
    <message>
        <source>Missing members</source>
        <translation>Fehlende Mitglieder</translation>
    </message>
    <message>
        <source>Open outlines</source>
        <translation>Offene Umrisse</translation>
    </message>
    <message>
        <source>Crossed outlines</source>
        <translation>Gekreuzte Umrisse</translation>
    </message>
    <message>
        <source>Empty shapes</source>
        <translation>Leere Formen</translation>
    </message>
    <message>
        <source>Unusable tags</source>
        <translation>Unbrauchbare Tags</translation>
    </message>
    <message>
        <source>Roofs drawn flat</source>
        <translation>Flach gezeichnete Dächer</translation>
    </message>
    <message>
        <source>Unclear shores</source>
        <translation>Unklare Ufer</translation>
    </message>
    <message>
        <source>Mapped twice</source>
        <translation>Doppelt kartiert</translation>
    </message>
    <message>
        <source>Unreadable shapes</source>
        <translation>Unlesbare Formen</translation>
    </message>
    <message>
        <source>Shapes of no kind</source>
        <translation>Formen ohne Art</translation>
    </message>
    <message>
        <source>Too complex</source>
        <translation>Zu komplex</translation>
    </message>
    <message>
        <source>No room</source>
        <translation>Kein Platz</translation>
    </message>
    <message>
        <source>Out of sight</source>
        <translation>Nicht sichtbar</translation>
    </message>
    <message>
        <source>Cut off by the edge of the file</source>
        <translation>Vom Rand der Datei abgeschnitten</translation>
    </message>
</context>
<context>
    <name>osm::TileFetcher</name>
    <message>
        <source>The tile server %1 refuses this program (%2), so no more tiles are requested.</source>
        <translation>Der Kachelserver %1 weist dieses Programm ab (%2), daher werden keine weiteren Kacheln angefordert.</translation>
    </message>
    <message numerus="yes">
        <source>it asks for a pause of %n minute(s)</source>
        <translation>
            <numerusform>er bittet um eine Pause von %n Minute</numerusform>
            <numerusform>er bittet um eine Pause von %n Minuten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>places</name>
    <message>
        <source>Cathedral|church</source>
        <translation>Dom|Kathedrale|Münster|Kirche</translation>
    </message>
    <message>
        <source>Palace</source>
        <translation>Schloss|Palast|Palais</translation>
    </message>
    <message>
        <source>Castle|palace</source>
        <translation>Burg|Schloss</translation>
    </message>
    <message>
        <source>Town hall|city hall</source>
        <translation>Rathaus</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>Museum</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Kirche</translation>
    </message>
    <message>
        <source>Chapel|church</source>
        <translation>Kapelle|Kirche</translation>
    </message>
    <message>
        <source>Mosque</source>
        <translation>Moschee</translation>
    </message>
    <message>
        <source>Synagogue</source>
        <translation>Synagoge</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Place of worship</source>
        <translation>Gotteshaus</translation>
    </message>
    <message>
        <source>Station|railway station|train station</source>
        <translation>Bahnhof|Station</translation>
    </message>
    <message>
        <source>Tram stop</source>
        <translation>Tramhaltestelle|Straßenbahn|Haltestelle</translation>
    </message>
    <message>
        <source>Bus stop</source>
        <translation>Bushaltestelle|Haltestelle</translation>
    </message>
    <message>
        <source>Ferry</source>
        <translation>Fähre</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle|Mühle</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Theater|theatre|opera</source>
        <translation>Theater|Oper</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>Denkmal|Monument</translation>
    </message>
    <message>
        <source>Memorial|monument</source>
        <translation>Gedenkstätte|Denkmal|Mahnmal</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>Ruine</translation>
    </message>
    <message>
        <source>City gate</source>
        <translation>Stadttor|Tor</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Markt</translation>
    </message>
    <message>
        <source>Park</source>
        <translation>Park</translation>
    </message>
    <message>
        <source>Garden|park</source>
        <translation>Garten|Park</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Spielplatz</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Stadion</translation>
    </message>
    <message>
        <source>Sports center|sports centre</source>
        <translation>Sportzentrum|Sporthalle</translation>
    </message>
    <message>
        <source>Cemetery|graveyard</source>
        <translation>Friedhof</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Strand</translation>
    </message>
    <message>
        <source>Peak|mountain|summit</source>
        <translation>Gipfel|Berg</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>Aussichtspunkt</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>University</source>
        <translation>Universität|Hochschule</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schule</translation>
    </message>
    <message>
        <source>Kindergarten|preschool</source>
        <translation>Kindergarten|Kita</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek|Bücherei</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Krankenhaus|Klinik</translation>
    </message>
    <message>
        <source>Pharmacy</source>
        <translation>Apotheke</translation>
    </message>
    <message>
        <source>Cinema</source>
        <translation>Kino</translation>
    </message>
    <message>
        <source>Hotel</source>
        <translation>Hotel</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurant</translation>
    </message>
    <message>
        <source>Café</source>
        <translation>Café</translation>
    </message>
    <message>
        <source>Pub|bar</source>
        <translation>Kneipe|Bar</translation>
    </message>
    <message>
        <source>Supermarket|shop</source>
        <translation>Supermarkt|Laden</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Laden|Geschäft</translation>
    </message>
    <message>
        <source>Sight|attraction</source>
        <translation>Sehenswürdigkeit</translation>
    </message>
    <message>
        <source>Listed building</source>
        <translation>Baudenkmal</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
</context>
<context>
    <name>tour</name>
    <message>
        <source>The town is closed to cars, so the route is on foot.</source>
        <translation>Die Stadt ist für Autos gesperrt, daher geht es zu Fuß weiter.</translation>
    </message>
    <message>
        <source>The town is closed to bikes, so the route is on foot.</source>
        <translation>Die Stadt ist für Fahrräder gesperrt, daher geht es zu Fuß weiter.</translation>
    </message>
    <message>
        <source>A route needs two or more points.</source>
        <translation>Eine Route braucht mindestens zwei Punkte.</translation>
    </message>
    <message>
        <source>Point %1 is unreachable: it lies outside the town.</source>
        <translation>Punkt %1 ist nicht erreichbar: Er liegt außerhalb der Stadt.</translation>
    </message>
    <message>
        <source>Point %1 is unreachable: no usable road is within %2 m of it.</source>
        <translation>Punkt %1 ist nicht erreichbar: Im Umkreis von %2 m gibt es keine nutzbare Straße.</translation>
    </message>
    <message>
        <source>Point %1 is unreachable: no legal route leads there from point %2.</source>
        <translation>Punkt %1 ist nicht erreichbar: Von Punkt %2 führt keine erlaubte Route dorthin.</translation>
    </message>
    <message>
        <source>The route&apos;s points are all at one place on the road.</source>
        <translation>Alle Punkte der Route liegen an derselben Stelle der Straße.</translation>
    </message>
    <message>
        <source>The track never moves from one place.</source>
        <translation>Der Track bewegt sich nicht von der Stelle.</translation>
    </message>
    <message>
        <source>The track lies wholly outside the town.</source>
        <translation>Der Track liegt ganz außerhalb der Stadt.</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>Die Datei ist leer</translation>
    </message>
    <message>
        <source>the file is cut short at line %1</source>
        <translation>Die Datei bricht in Zeile %1 ab</translation>
    </message>
    <message>
        <source>it has no track or route of two or more points</source>
        <translation>Die Datei enthält weder Track noch Route mit mindestens zwei Punkten</translation>
    </message>
    <message>
        <source>Cannot read the track %1: %2</source>
        <translation>Der Track %1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>line %1 has %2=&quot;%3&quot;, which is not a number of degrees from -%4 to %4</source>
        <translation>Zeile %1 enthält %2=&quot;%3&quot;, was keine Gradzahl von -%4 bis %4 ist</translation>
    </message>
    <message numerus="yes">
        <source>The recording has %n gap(s), the first after %1 m. A gap is drawn dashed, since the way across it is a guess.</source>
        <translation>
            <numerusform>Die Aufzeichnung hat %n Lücke, nach %1 m. Eine Lücke wird gestrichelt gezeichnet, da der Weg darüber geraten ist.</numerusform>
            <numerusform>Die Aufzeichnung hat %n Lücken, die erste nach %1 m. Eine Lücke wird gestrichelt gezeichnet, da der Weg darüber geraten ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n fix(es) with no position.</source>
        <translation>
            <numerusform>%n Punkt ohne Position wurde verworfen.</numerusform>
            <numerusform>%n Punkte ohne Position wurden verworfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n fix(es) that the track has twice.</source>
        <translation>
            <numerusform>%n doppelter Punkt wurde verworfen.</numerusform>
            <numerusform>%n doppelte Punkte wurden verworfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The parts of the track were put in the order of their times.</source>
        <translation>Die Teile des Tracks wurden nach ihren Zeiten geordnet.</translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n fix(es) that no rider could have reached.</source>
        <translation>
            <numerusform>%n Punkt, den niemand hätte erreichen können, wurde verworfen.</numerusform>
            <numerusform>%n Punkte, die niemand hätte erreichen können, wurden verworfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n fix(es) that drift around during a stop.</source>
        <translation>
            <numerusform>%n Punkt, der während eines Halts umherwandert, wurde verworfen.</numerusform>
            <numerusform>%n Punkte, die während eines Halts umherwandern, wurden verworfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>reading FIT files needs gpsbabel, which is not on the PATH</source>
        <translation>zum Lesen von FIT-Dateien wird gpsbabel benötigt, das nicht im PATH liegt</translation>
    </message>
    <message>
        <source>the FIT file is damaged</source>
        <translation>die FIT-Datei ist beschädigt</translation>
    </message>
    <message>
        <source>The FIT file is damaged or cut short, so the ride may end early.</source>
        <translation>Die FIT-Datei ist beschädigt oder abgeschnitten, daher endet die Fahrt womöglich zu früh.</translation>
    </message>
    <message>
        <source>its coordinates are not pairs of longitude and latitude in degrees</source>
        <translation>seine Koordinaten sind keine Paare aus Länge und Breite in Grad</translation>
    </message>
    <message>
        <source>it is not valid JSON: %1 at byte %2</source>
        <translation>es ist kein gültiges JSON: %1 bei Byte %2</translation>
    </message>
    <message>
        <source>the archive holds several files; unpack the one with the ride</source>
        <translation>das Archiv enthält mehrere Dateien; entpacken Sie die mit der Fahrt</translation>
    </message>
    <message>
        <source>it is not GPX, FIT, TCX, KML or GeoJSON</source>
        <translation>es ist weder GPX noch FIT, TCX, KML oder GeoJSON</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 points</source>
        <translation>er hat mehr als die erlaubten %L1 Punkte</translation>
    </message>
    <message>
        <source>it is not a track: it starts with &lt;%1&gt;</source>
        <translation>es ist kein Track: Die Datei beginnt mit &lt;%1&gt;</translation>
    </message>
    <message>
        <source>it is not valid XML at line %1: %2</source>
        <translation>es ist kein gültiges XML in Zeile %1: %2</translation>
    </message>
    <message>
        <source>The route is longer than the limit of %1 km.</source>
        <translation>Die Route ist länger als die Grenze von %1 km.</translation>
    </message>
    <message>
        <source>The track is %1 km long, so it was cut to the limit of %2 km.</source>
        <translation>Der Track ist %1 km lang und wurde auf die Grenze von %2 km gekürzt.</translation>
    </message>
    <message>
        <source>The map ends, so %L1 km of the ride cross bare terrain. A larger map file would show them.</source>
        <translation>Die Karte endet, daher führen %L1 km der Fahrt über leeres Gelände. Eine größere Kartendatei würde sie zeigen.</translation>
    </message>
    <message>
        <source>Key %1 is more than %2 km from the one before.</source>
        <translation>Keyframe %1 liegt mehr als %2 km vom vorigen entfernt.</translation>
    </message>
    <message>
        <source>%1 is more than %2 km from the town. Is the latitude first?</source>
        <translation>%1 liegt mehr als %2 km vom Ort entfernt. Steht die Breite zuerst?</translation>
    </message>
    <message>
        <source>The route ends at %1 m.</source>
        <translation>Die Route endet bei %1 m.</translation>
    </message>
    <message>
        <source>It must lie beyond the drive&apos;s start, at %1 m.</source>
        <translation>Der Wert muss hinter dem Beginn der Fahrt bei %1 m liegen.</translation>
    </message>
    <message>
        <source>The pauses alone take %1 s.</source>
        <translation>Allein die Pausen dauern %1 s.</translation>
    </message>
    <message>
        <source>%1 is not in the town.</source>
        <translation>%1 liegt nicht im Ort.</translation>
    </message>
    <message>
        <source>Shot %1, &quot;%2&quot;: %3</source>
        <translation>Szene %1, &quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>A flight needs a shot of another kind before it and after it.</source>
        <translation>Ein Flug braucht davor und danach eine Szene anderer Art.</translation>
    </message>
    <message>
        <source>The tracks together have more than the limit of %L1 points.</source>
        <translation>Die Tracks überschreiten zusammen die Grenze von %L1 Punkten.</translation>
    </message>
    <message>
        <source>The house&apos;s street cannot be driven, so the route is on foot.</source>
        <translation>Die Straße des Hauses ist nicht befahrbar, daher geht die Route zu Fuß.</translation>
    </message>
</context>
</TS>
