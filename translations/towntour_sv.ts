<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv_SE">
<context>
    <name>AttributeRow</name>
    <message>
        <source>guessed</source>
        <translation>gissat</translation>
    </message>
    <message>
        <source>mapped</source>
        <translation>karterat</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Återställ</translation>
    </message>
    <message>
        <source>Take back this correction</source>
        <translation>Ta tillbaka den här rättelsen</translation>
    </message>
</context>
<context>
    <name>BuildingRows</name>
    <message>
        <source>Height</source>
        <translation>Höjd</translation>
    </message>
    <message>
        <source>Its height with the roof</source>
        <translation>Höjden med tak</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Våningar</translation>
    </message>
    <message>
        <source>How many floors it has under the roof</source>
        <translation>Hur många våningar det har under taket</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>The shape of its roof</source>
        <translation>Takets form</translation>
    </message>
    <message>
        <source>Wall color</source>
        <translation>Väggfärg</translation>
    </message>
    <message>
        <source>The color of its walls</source>
        <translation>Väggarnas färg</translation>
    </message>
    <message>
        <source>Roof color</source>
        <translation>Takfärg</translation>
    </message>
    <message>
        <source>The color of its roof</source>
        <translation>Takets färg</translation>
    </message>
    <message>
        <source>Facade</source>
        <translation>Fasad</translation>
    </message>
    <message>
        <source>The kind of its walls and windows</source>
        <translation>Typen av väggar och fönster</translation>
    </message>
    <message>
        <source>Hide this building</source>
        <translation>Dölj den här byggnaden</translation>
    </message>
    <message>
        <source>Leave it out of the picture, as when it has been torn down</source>
        <translation>Utelämna den ur bilden, till exempel om den har rivits</translation>
    </message>
</context>
<context>
    <name>CameraPage</name>
    <message>
        <source>Tour</source>
        <translation>Rundtur</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Hel</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Kretsa</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Körning</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Bakifrån</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Förare</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hastighet</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Synfält</translation>
    </message>
    <message>
        <source>How wide the camera sees</source>
        <translation>Hur brett kameran ser</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fordon</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pil</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Inget</translation>
    </message>
    <message>
        <source>What the camera follows</source>
        <translation>Vad kameran följer</translation>
    </message>
    <message>
        <source>Depth of field</source>
        <translation>Skärpedjup</translation>
    </message>
    <message>
        <source>At film quality, soften what is far from the target</source>
        <translation>Gör det som är långt från målet oskarpt, i filmkvalitet</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Höjdpunkter</translation>
    </message>
    <message>
        <source>The whole tour, a skyline cruise, the drive alone, or the best sights</source>
        <translation>Hela turen, en rundflygning, bara körningen eller de bästa sevärdheterna</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Följ</translation>
    </message>
    <message>
        <source>Behind the vehicle, in its seat, or high over all of a ride</source>
        <translation>Bakom fordonet, i dess säte eller högt över hela turen</translation>
    </message>
    <message>
        <source>The cruising speed</source>
        <translation>Marschfarten</translation>
    </message>
    <message>
        <source>A speed that suits the vehicle</source>
        <translation>En fart som passar fordonet</translation>
    </message>
</context>
<context>
    <name>ColorButton</name>
    <message>
        <source>Any color, such as #a2644c or yellow</source>
        <translation>Valfri färg, till exempel #a2644c eller yellow</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Open file…</source>
        <translation>Öppna fil…</translation>
    </message>
    <message>
        <source>Open place…</source>
        <translation>Öppna plats…</translation>
    </message>
    <message>
        <source>Download any place from OpenStreetMap</source>
        <translation>Hämta valfri plats från OpenStreetMap</translation>
    </message>
    <message>
        <source>Recent towns…</source>
        <translation>Senaste städer…</translation>
    </message>
    <message>
        <source>Reopen a town, without a network</source>
        <translation>Öppna en stad igen, utan nätverk</translation>
    </message>
    <message>
        <source>Places in this file…</source>
        <translation>Platser i filen…</translation>
    </message>
    <message>
        <source>Jump to another town of the same file</source>
        <translation>Gå till en annan stad i samma fil</translation>
    </message>
    <message>
        <source>Open terrain…</source>
        <translation>Öppna terräng…</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>Spara bild…</translation>
    </message>
    <message>
        <source>Export film…</source>
        <translation>Exportera film…</translation>
    </message>
    <message>
        <source>Render the tour as a video</source>
        <translation>Rendera rundturen som video</translation>
    </message>
    <message>
        <source>Export model…</source>
        <translation>Exportera modell…</translation>
    </message>
    <message>
        <source>Save the town as a glTF model</source>
        <translation>Spara staden som en glTF-modell</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarta</translation>
    </message>
    <message>
        <source>Show the minimap</source>
        <translation>Visa minikartan</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneler</translation>
    </message>
    <message>
        <source>Show the panels over the scene</source>
        <translation>Visa panelerna ovanpå scenen</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Fler inställningar</translation>
    </message>
    <message>
        <source>Show all settings</source>
        <translation>Visa alla inställningar</translation>
    </message>
    <message>
        <source>Debug overlay</source>
        <translation>Felsökningsinfo</translation>
    </message>
    <message>
        <source>Show frame time and tile counts</source>
        <translation>Visa tid per bildruta och antal kartrutor</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Helskärm</translation>
    </message>
    <message>
        <source>Fill the screen</source>
        <translation>Fyll hela skärmen</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Tangenter och mus</translation>
    </message>
    <message>
        <source>List the keys</source>
        <translation>Visa tangenterna</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Avsluta</translation>
    </message>
    <message>
        <source>Close TownTour</source>
        <translation>Stäng TownTour</translation>
    </message>
    <message>
        <source>Open a town, a saved tour or a track</source>
        <translation>Öppna en stad, en sparad rundtur eller ett spår</translation>
    </message>
    <message>
        <source>Seat the town on one or more elevation rasters</source>
        <translation>Placera staden på ett eller flera höjdraster</translation>
    </message>
    <message>
        <source>Problems in the map…</source>
        <translation>Problem i kartan…</translation>
    </message>
    <message>
        <source>List what was repaired or left out</source>
        <translation>Visa vad som har reparerats eller utelämnats</translation>
    </message>
    <message>
        <source>Settings in force…</source>
        <translation>Gällande inställningar…</translation>
    </message>
    <message>
        <source>See and reset every setting that differs from its default</source>
        <translation>Visa och återställ alla inställningar som avviker från standard</translation>
    </message>
    <message>
        <source>Save this view as a picture</source>
        <translation>Spara den här vyn som en bild</translation>
    </message>
    <message>
        <source>Save tour</source>
        <translation>Spara turen</translation>
    </message>
    <message>
        <source>Save the town, route and shots as a small file</source>
        <translation>Spara orten, rutten och tagningarna som en liten fil</translation>
    </message>
    <message>
        <source>Save tour as…</source>
        <translation>Spara turen som…</translation>
    </message>
    <message>
        <source>Save it under another name</source>
        <translation>Spara under ett annat namn</translation>
    </message>
    <message>
        <source>Edit film</source>
        <translation>Redigera film</translation>
    </message>
    <message>
        <source>Choose the film&apos;s shots, captions, logo and music (F2)</source>
        <translation>Välj filmens tagningar, texter, logotyp och musik (F2)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Ta tillbaka den senaste ändringen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gör om</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>Gör ändringen igen</translation>
    </message>
    <message>
        <source>Show what is guessed</source>
        <translation>Visa vad som är gissat</translation>
    </message>
    <message>
        <source>Color the buildings by what the map lacks</source>
        <translation>Färga byggnaderna efter vad kartan saknar</translation>
    </message>
    <message>
        <source>Corrections…</source>
        <translation>Rättelser…</translation>
    </message>
    <message>
        <source>List the buildings that you have corrected or hidden</source>
        <translation>Lista byggnaderna som du har rättat eller dolt</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Find your house, or film your town or a ride (F1)</source>
        <translation>Hitta ditt hus, eller filma din stad eller en tur (F1)</translation>
    </message>
    <message>
        <source>Find my house</source>
        <translation>Hitta mitt hus</translation>
    </message>
    <message>
        <source>Give it its color, and send a picture</source>
        <translation>Ge det sin färg och skicka en bild</translation>
    </message>
    <message>
        <source>Film this town</source>
        <translation>Filma den här staden</translation>
    </message>
    <message>
        <source>Its best sights in 45 seconds</source>
        <translation>Sevärdheterna på 45 sekunder</translation>
    </message>
    <message>
        <source>Film a ride</source>
        <translation>Filma en tur</translation>
    </message>
    <message>
        <source>From a GPX or FIT file, for a phone too</source>
        <translation>Från GPX eller FIT, även för mobilen</translation>
    </message>
    <message>
        <source>Improve the map</source>
        <translation>Förbättra kartan</translation>
    </message>
    <message>
        <source>See which houses lack a height</source>
        <translation>Se vilka hus som saknar höjd</translation>
    </message>
</context>
<context>
    <name>ConsentDialog</name>
    <message>
        <source>Contact this server?</source>
        <translation>Kontakta den här servern?</translation>
    </message>
    <message>
        <source>Fetch the terrain</source>
        <translation>Hämta terrängen</translation>
    </message>
    <message>
        <source>Contact the server</source>
        <translation>Kontakta servern</translation>
    </message>
    <message>
        <source>Open without terrain</source>
        <translation>Öppna utan terräng</translation>
    </message>
    <message>
        <source>Send nothing, and show the town on flat land</source>
        <translation>Skicka ingenting och visa staden på platt mark</translation>
    </message>
    <message>
        <source>This file takes its terrain from %1. Fetching it tells that server your address and where the town is. Nothing has been sent.</source>
        <translation>Den här filen hämtar sin terräng från %1. Servern får då veta din IP-adress och var staden ligger. Ingenting har skickats.</translation>
    </message>
</context>
<context>
    <name>CorrectionsDialog</name>
    <message>
        <source>Corrections</source>
        <translation>Rättelser</translation>
    </message>
    <message>
        <source>They are saved with the tour. The map file is never changed.</source>
        <translation>De sparas med turen. Kartfilen ändras aldrig.</translation>
    </message>
    <message>
        <source>Take back this correction</source>
        <translation>Ta tillbaka den här rättelsen</translation>
    </message>
    <message>
        <source>Fly there</source>
        <translation>Flyg dit</translation>
    </message>
</context>
<context>
    <name>DriveRows</name>
    <message>
        <source>Starts at</source>
        <translation>Börjar vid</translation>
    </message>
    <message>
        <source>How far along the route the shot begins</source>
        <translation>Hur långt in på rutten tagningen börjar</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Bakom</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Förare</translation>
    </message>
    <message>
        <source>Pause at each stop</source>
        <translation>Paus vid varje stopp</translation>
    </message>
    <message>
        <source>How long the vehicle waits at the stops on its way</source>
        <translation>Hur länge fordonet väntar vid stoppen på vägen</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Följ</translation>
    </message>
    <message>
        <source>Behind the vehicle, in its seat, or high over all of a ride</source>
        <translation>Bakom fordonet, i dess säte eller högt över hela turen</translation>
    </message>
</context>
<context>
    <name>DropHint</name>
    <message>
        <source>Drop a town, a saved tour, tracks, photos, terrain, a logo or music</source>
        <translation>Släpp en ort, en sparad tur, spår, foton, terräng, en logotyp eller musik</translation>
    </message>
</context>
<context>
    <name>ErrorDialog</name>
    <message>
        <source>That did not work</source>
        <translation>Det gick inte</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Go on as before</source>
        <translation>Fortsätt som förut</translation>
    </message>
</context>
<context>
    <name>ExportButton</name>
    <message>
        <source>Export…</source>
        <translation>Exportera…</translation>
    </message>
    <message>
        <source>Choose a file, and start</source>
        <translation>Välj en fil och starta</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>All files</source>
        <translation>Alla filer</translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>Use the whole folder</source>
        <translation>Använd hela mappen</translation>
    </message>
    <message>
        <source>Take every file in this folder</source>
        <translation>Ta alla filer i den här mappen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Spara</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öppna</translation>
    </message>
    <message>
        <source>A name, or a whole path</source>
        <translation>Ett namn eller en hel sökväg</translation>
    </message>
    <message>
        <source>Press Enter to go on</source>
        <translation>Tryck på Retur för att fortsätta</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alla filer</translation>
    </message>
    <message>
        <source>List files of every kind</source>
        <translation>Visa filer av alla slag</translation>
    </message>
    <message>
        <source>Choose this file or folder</source>
        <translation>Välj den här filen eller mappen</translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>Export film</source>
        <translation>Exportera film</translation>
    </message>
    <message>
        <source>Estimate time</source>
        <translation>Uppskatta tid</translation>
    </message>
    <message>
        <source>Render a few frames, to learn how long the film will take</source>
        <translation>Rendera några bildrutor för att se hur lång tid exporten tar</translation>
    </message>
    <message>
        <source>Size · %1×%2</source>
        <translation>Storlek · %1×%2</translation>
    </message>
    <message>
        <source>The film&apos;s size in pixels</source>
        <translation>Filmens storlek i pixlar</translation>
    </message>
    <message>
        <source>More frames are smoother, and take longer</source>
        <translation>Fler bildrutor ger jämnare film men tar längre tid</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>MP4 plays nearly everywhere</source>
        <translation>MP4 kan spelas nästan överallt</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>Titel (valfri)</translation>
    </message>
    <message>
        <source>Shown in the first seconds of the film</source>
        <translation>Visas under filmens första sekunder</translation>
    </message>
    <message>
        <source>Turn banner</source>
        <translation>Svänganvisning</translation>
    </message>
    <message>
        <source>Show the next turn in the film</source>
        <translation>Visa nästa sväng i filmen</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarta</translation>
    </message>
    <message>
        <source>Show the minimap in the film</source>
        <translation>Visa minikartan i filmen</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Utkast</translation>
    </message>
    <message>
        <source>Make a quick, small preview</source>
        <translation>Gör en snabb, liten förhandsvisning</translation>
    </message>
    <message>
        <source>The window stays usable while the film is made.</source>
        <translation>Du kan använda fönstret medan filmen skapas.</translation>
    </message>
    <message>
        <source>Films</source>
        <translation>Filmer</translation>
    </message>
    <message>
        <source>Frames a second · %L1</source>
        <translation>Bilder per sekund · %L1</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Kvadrat</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Mobil</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Fler inställningar</translation>
    </message>
    <message>
        <source>Show all settings</source>
        <translation>Visa alla inställningar</translation>
    </message>
</context>
<context>
    <name>FilmFrame</name>
    <message>
        <source>Height</source>
        <translation>Höjd</translation>
    </message>
    <message>
        <source>Roof shape</source>
        <translation>Takform</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Färger</translation>
    </message>
</context>
<context>
    <name>FilmPage</name>
    <message>
        <source>Take it out of the film</source>
        <translation>Ta bort ur filmen</translation>
    </message>
    <message>
        <source>Cut the highlights</source>
        <translation>Klipp höjdpunkterna</translation>
    </message>
    <message>
        <source>Replace the shots with the town&apos;s best sights and street</source>
        <translation>Ersätt tagningarna med ortens bästa sevärdheter och gata</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>Titel (valfri)</translation>
    </message>
    <message>
        <source>Shown in the first seconds of the film</source>
        <translation>Visas under filmens första sekunder</translation>
    </message>
    <message>
        <source>Add a logo…</source>
        <translation>Lägg till logotyp…</translation>
    </message>
    <message>
        <source>A PNG or SVG picture for the top right corner</source>
        <translation>En PNG- eller SVG-bild för övre högra hörnet</translation>
    </message>
    <message>
        <source>Add music…</source>
        <translation>Lägg till musik…</translation>
    </message>
    <message>
        <source>It is trimmed and faded to the film</source>
        <translation>Den kortas och tonas ut efter filmen</translation>
    </message>
    <message>
        <source>Play the music here</source>
        <translation>Spela musiken här</translation>
    </message>
    <message>
        <source>The film has it either way</source>
        <translation>Filmen får den i vilket fall</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Bred</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Mobil</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Kvadrat</translation>
    </message>
    <message>
        <source>16:9 for a screen, 9:16 for a phone held upright, or 1:1</source>
        <translation>16:9 för en skärm, 9:16 för en stående mobil eller 1:1</translation>
    </message>
</context>
<context>
    <name>GuessCard</name>
    <message>
        <source>Height</source>
        <translation>Höjd</translation>
    </message>
    <message>
        <source>Roof shape</source>
        <translation>Takform</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Färger</translation>
    </message>
    <message>
        <source>Color the buildings by whether the map has this</source>
        <translation>Färga byggnaderna efter om kartan anger detta</translation>
    </message>
    <message>
        <source>Show the real colors again</source>
        <translation>Visa de riktiga färgerna igen</translation>
    </message>
    <message>
        <source>Next house</source>
        <translation>Nästa hus</translation>
    </message>
    <message>
        <source>Fly to the nearest one that lacks it</source>
        <translation>Flyg till det närmaste där det saknas</translation>
    </message>
</context>
<context>
    <name>GuessLegend</name>
    <message>
        <source>Guessed</source>
        <translation>Gissat</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>På kartan</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Rättat</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Shot</source>
        <translation>Tagning</translation>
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
        <translation>Visa de här inställningarna</translation>
    </message>
    <message>
        <source>Export film…</source>
        <translation>Exportera film…</translation>
    </message>
    <message>
        <source>Render the tour as a video</source>
        <translation>Rendera turen som video</translation>
    </message>
</context>
<context>
    <name>KeyRows</name>
    <message>
        <source>Steer to the next view, and press K.</source>
        <translation>Styr till nästa vy och tryck på K.</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Nyckelbild %1</translation>
    </message>
    <message>
        <source>Show this view</source>
        <translation>Visa den här vyn</translation>
    </message>
    <message>
        <source>Seconds since the key before</source>
        <translation>Sekunder sedan föregående nyckelbild</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Mjukt</translation>
    </message>
    <message>
        <source>Come to rest at this view</source>
        <translation>Stanna upp vid den här vyn</translation>
    </message>
    <message>
        <source>Delete this key</source>
        <translation>Ta bort nyckelbilden</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Synfält</translation>
    </message>
    <message>
        <source>How wide the camera sees</source>
        <translation>Hur brett kameran ser</translation>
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
        <translation>Tangenter och mus</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Kretsa</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Dra</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Panorera</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>Dra med högerknapp</translation>
    </message>
    <message>
        <source>Closer and farther</source>
        <translation>Zooma in och ut</translation>
    </message>
    <message>
        <source>Wheel, pinch, + −</source>
        <translation>Hjul, nyp, + −</translation>
    </message>
    <message>
        <source>About a building</source>
        <translation>Om en byggnad</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klicka</translation>
    </message>
    <message>
        <source>Fly to a spot</source>
        <translation>Flyg till en punkt</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Dubbelklicka</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Flyg</translation>
    </message>
    <message>
        <source>W A S D, arrows</source>
        <translation>W A S D, pilar</translation>
    </message>
    <message>
        <source>Sink and rise</source>
        <translation>Sjunk och stig</translation>
    </message>
    <message>
        <source>Orbit by key</source>
        <translation>Kretsa med tangenter</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Skift+pilar</translation>
    </message>
    <message>
        <source>View presets</source>
        <translation>Förvalda vyer</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation>Återställ vyn</translation>
    </message>
    <message>
        <source>Resume the tour</source>
        <translation>Återuppta rundturen</translation>
    </message>
    <message>
        <source>Pause and play</source>
        <translation>Pausa och spela</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mellanslag</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarta</translation>
    </message>
    <message>
        <source>Hide the panels</source>
        <translation>Dölj panelerna</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Sök</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Debug overlay</source>
        <translation>Felsökningsinfo</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Meny</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Helskärm</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>Nästa kontroll</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabb</translation>
    </message>
    <message>
        <source>Leave a mode</source>
        <translation>Lämna ett läge</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Edit film</source>
        <translation>Redigera film</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Add this view</source>
        <translation>Lägg till vyn</translation>
    </message>
    <message>
        <source>Trim the shot to here</source>
        <translation>Korta tagningen hit</translation>
    </message>
    <message>
        <source>Move the shot</source>
        <translation>Flytta tagningen</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Ctrl+pilar</translation>
    </message>
    <message>
        <source>Its length</source>
        <translation>Dess längd</translation>
    </message>
    <message>
        <source>Show what is guessed</source>
        <translation>Visa vad som är gissat</translation>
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
        <translation>Filmen varar %1</translation>
    </message>
    <message>
        <source>Fit to seconds</source>
        <translation>Längd i sekunder</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Fri</translation>
    </message>
    <message>
        <source>Choose what to show in this time, at a natural pace</source>
        <translation>Väljer vad som visas på den tiden, i naturlig takt</translation>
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
        <translation>Dra för att kretsa och flyg med piltangenterna</translation>
    </message>
    <message>
        <source>The town in 3D</source>
        <translation>Staden i 3D</translation>
    </message>
</context>
<context>
    <name>MainMenu</name>
    <message>
        <source>Town</source>
        <translation>Stad</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Visa</translation>
    </message>
</context>
<context>
    <name>MainSliders</name>
    <message>
        <source>Crop radius</source>
        <translation>Områdets radie</translation>
    </message>
    <message>
        <source>The town that is circled, toured and exported</source>
        <translation>Orten som cirklas, visas och exporteras</translation>
    </message>
    <message>
        <source>Chase distance</source>
        <translation>Följavstånd</translation>
    </message>
    <message>
        <source>How far behind the vehicle the camera follows</source>
        <translation>Hur långt bakom fordonet kameran följer</translation>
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
        <translation>Stäng</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Click two or more stops in the scene or on the minimap.</source>
        <translation>Klicka ut minst två stopp i scenen eller på minikartan.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Remove the last stop</source>
        <translation>Ta bort det sista stoppet</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Stop picking, and drive the route</source>
        <translation>Sluta välja och kör rutten</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Återställ</translation>
    </message>
    <message>
        <source>Open it as it was</source>
        <translation>Öppna den som den var</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Ta bort den</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terräng</translation>
    </message>
    <message>
        <source>Also fetch heights, from the public terrain tiles on Amazon S3</source>
        <translation>Hämta även höjder, från de öppna terrängrutorna på Amazon S3</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Hämta</translation>
    </message>
    <message>
        <source>Fetch the map along the ride from the Overpass server, which learns where it runs</source>
        <translation>Hämta kartan längs turen från Overpass-servern, som då får veta var den går</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>Skapa</translation>
    </message>
    <message>
        <source>One minute with the follow camera and the ride&apos;s figures</source>
        <translation>En minut med följekameran och turens siffror</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öppna</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>Titta på den</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiera</translation>
    </message>
    <message>
        <source>Copy it, to paste into a message</source>
        <translation>Kopiera, för att klistra in i ett meddelande</translation>
    </message>
    <message>
        <source>Show its folder</source>
        <translation>Visa mappen</translation>
    </message>
</context>
<context>
    <name>Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minikarta</translation>
    </message>
    <message>
        <source>Click to fly there, and drag to move the map. Arrows move it too, and Enter flies to its middle</source>
        <translation>Klicka för att flyga dit och dra för att flytta kartan. Piltangenterna flyttar den också, och Retur flyger till dess mitt</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zooma in</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zooma ut</translation>
    </message>
    <message>
        <source>Follow the camera again</source>
        <translation>Följ kameran igen</translation>
    </message>
</context>
<context>
    <name>NoDriverWindow</name>
    <message>
        <source>Quit</source>
        <translation>Avsluta</translation>
    </message>
    <message>
        <source>Close TownTour</source>
        <translation>Stäng TownTour</translation>
    </message>
</context>
<context>
    <name>OpenFileDialog</name>
    <message>
        <source>Towns, tours and tracks</source>
        <translation>Städer, rundturer och spår</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>Öppna fil</translation>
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
        <translation>Välj logotyp</translation>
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
        <translation>Välj musik</translation>
    </message>
</context>
<context>
    <name>OpenPhotosDialog</name>
    <message>
        <source>Photos</source>
        <translation>Foton</translation>
    </message>
    <message>
        <source>Choose the folder of photos, or one in it</source>
        <translation>Välj mappen med foton, eller ett foto i den</translation>
    </message>
</context>
<context>
    <name>OpenPlaceDialog</name>
    <message>
        <source>Open place</source>
        <translation>Öppna plats</translation>
    </message>
    <message>
        <source>Nothing is sent until you press Enter</source>
        <translation>Inget skickas förrän du trycker på Enter</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Söker…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öppna</translation>
    </message>
    <message>
        <source>Find this place, and download it from OpenStreetMap</source>
        <translation>Sök upp platsen och hämta den från OpenStreetMap</translation>
    </message>
    <message>
        <source>Download this place from OpenStreetMap</source>
        <translation>Hämta platsen från OpenStreetMap</translation>
    </message>
    <message>
        <source>Fetch terrain too</source>
        <translation>Hämta även terräng</translation>
    </message>
    <message>
        <source>Download the hills as well, and keep them for offline use</source>
        <translation>Hämta även höjddata och spara dem för användning offline</translation>
    </message>
    <message>
        <source>Send the names that you submit to OpenStreetMap&apos;s geocoder</source>
        <translation>Skicka namnen du söker på till OpenStreetMaps geokodare</translation>
    </message>
    <message>
        <source>Usage policy</source>
        <translation>Användningsvillkor</translation>
    </message>
    <message>
        <source>Read the terms that you accept by using it</source>
        <translation>Läs villkoren som du godkänner genom att använda tjänsten</translation>
    </message>
    <message>
        <source>The terrain&apos;s sources and licenses</source>
        <translation>Terrängens källor och licenser</translation>
    </message>
    <message>
        <source>A town, an address, LAT,LON or a map link</source>
        <translation>En stad, en adress, LAT,LON eller en kartlänk</translation>
    </message>
    <message>
        <source>Search with Nominatim</source>
        <translation>Sök med Nominatim</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Servrar</translation>
    </message>
    <message>
        <source>Choose who is asked for names and for towns</source>
        <translation>Välj vem som tillfrågas om namn och städer</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>Öppna fil…</translation>
    </message>
    <message>
        <source>Open a town, a saved tour or a track</source>
        <translation>Öppna en stad, en sparad rundtur eller ett spår</translation>
    </message>
</context>
<context>
    <name>OpenTerrainDialog</name>
    <message>
        <source>Elevation rasters</source>
        <translation>Höjdraster</translation>
    </message>
    <message>
        <source>Open terrain</source>
        <translation>Öppna terräng</translation>
    </message>
</context>
<context>
    <name>OpenTrackDialog</name>
    <message>
        <source>Tracks</source>
        <translation>Spår</translation>
    </message>
    <message>
        <source>Follow a track</source>
        <translation>Följ ett spår</translation>
    </message>
    <message>
        <source>Choose the recording of your ride</source>
        <translation>Välj inspelningen av din tur</translation>
    </message>
</context>
<context>
    <name>OrbitRows</name>
    <message>
        <source>Side</source>
        <translation>Sida</translation>
    </message>
    <message>
        <source>The compass direction that the camera starts from</source>
        <translation>Väderstrecket som kameran börjar från</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höjd</translation>
    </message>
    <message>
        <source>How steeply the camera looks down</source>
        <translation>Hur brant kameran ser ned</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Avstånd</translation>
    </message>
    <message>
        <source>How far away the camera circles</source>
        <translation>På vilket avstånd kameran cirklar</translation>
    </message>
</context>
<context>
    <name>PlacesDialog</name>
    <message>
        <source>Places in this file</source>
        <translation>Platser i filen</translation>
    </message>
    <message>
        <source>Go to this place</source>
        <translation>Gå till platsen</translation>
    </message>
</context>
<context>
    <name>ProblemsDialog</name>
    <message>
        <source>Problems in the map</source>
        <translation>Problem i kartan</translation>
    </message>
    <message>
        <source>Open it in the editor on openstreetmap.org</source>
        <translation>Öppna i redigeraren på openstreetmap.org</translation>
    </message>
    <message>
        <source>Fly there, or fold the group</source>
        <translation>Flyg dit, eller fäll gruppen</translation>
    </message>
</context>
<context>
    <name>ProgressCard</name>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Stop, and leave everything as it was</source>
        <translation>Avbryt och lämna allt som det var</translation>
    </message>
</context>
<context>
    <name>QualitySegments</name>
    <message>
        <source>Quality</source>
        <translation>Kvalitet</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Låg</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hög</translation>
    </message>
    <message>
        <source>Shadows, reflections and detail, against speed</source>
        <translation>Skuggor, reflektioner och detaljer, på bekostnad av fart</translation>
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
        <translation>Spara bild</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>A film is being exported</source>
        <translation>En film exporteras</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Avsluta</translation>
    </message>
    <message>
        <source>Cancel the film, and close TownTour</source>
        <translation>Avbryt filmen och stäng TownTour</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Let the film finish</source>
        <translation>Låt filmen bli klar</translation>
    </message>
    <message>
        <source>If you quit now, it is not written.</source>
        <translation>Om du avslutar nu sparas den inte.</translation>
    </message>
</context>
<context>
    <name>RecentDialog</name>
    <message>
        <source>Recent towns</source>
        <translation>Senaste städer</translation>
    </message>
    <message>
        <source>Open this town</source>
        <translation>Öppna staden</translation>
    </message>
</context>
<context>
    <name>ReplaceDialog</name>
    <message>
        <source>Replace this file?</source>
        <translation>Ersätta den här filen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersätt</translation>
    </message>
    <message>
        <source>Write over the file that is there</source>
        <translation>Skriv över filen som finns där</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behåll</translation>
    </message>
    <message>
        <source>Leave the file as it is</source>
        <translation>Lämna filen som den är</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 finns redan.</translation>
    </message>
</context>
<context>
    <name>RidePage</name>
    <message>
        <source>Set up a ride film</source>
        <translation>Gör en film av turen</translation>
    </message>
    <message>
        <source>One minute with the follow camera and the ride&apos;s figures</source>
        <translation>En minut med följekameran och turens siffror</translation>
    </message>
    <message>
        <source>Figures and profile</source>
        <translation>Siffror och profil</translation>
    </message>
    <message>
        <source>Show distance, time, speed, heights and sensors, and the totals at the end</source>
        <translation>Visa sträcka, tid, fart, höjder och sensorer, och summorna på slutet</translation>
    </message>
    <message>
        <source>Trail color</source>
        <translation>Spårets färg</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Enfärgat</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Fart</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Lutning</translation>
    </message>
    <message>
        <source>What the route&apos;s colors show</source>
        <translation>Vad ruttens färger visar</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Enheter</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metriska</translation>
    </message>
    <message>
        <source>Imperial</source>
        <translation>Brittiska</translation>
    </message>
    <message>
        <source>Of the figures in the picture</source>
        <translation>För siffrorna i bilden</translation>
    </message>
    <message>
        <source>Add photos…</source>
        <translation>Lägg till foton…</translation>
    </message>
    <message>
        <source>A folder of pictures to show where they were taken</source>
        <translation>En mapp med bilder som visas där de togs</translation>
    </message>
    <message>
        <source>Take the photos out of the film</source>
        <translation>Ta bort fotona ur filmen</translation>
    </message>
    <message>
        <source>Shift their clock</source>
        <translation>Justera deras klocka</translation>
    </message>
    <message>
        <source>Hours and minutes to add to the times of photos that have no position</source>
        <translation>Timmar och minuter att lägga till tiden för foton utan position</translation>
    </message>
</context>
<context>
    <name>RideTrimmer</name>
    <message>
        <source>Drag an end to leave part of the ride out</source>
        <translation>Dra i en ände för att utelämna en del av turen</translation>
    </message>
    <message>
        <source>Trim the ride</source>
        <translation>Korta turen</translation>
    </message>
</context>
<context>
    <name>RoutePage</name>
    <message>
        <source>Route · %1</source>
        <translation>Rutt · %1</translation>
    </message>
    <message>
        <source>Scenic</source>
        <translation>Vacker</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längst</translation>
    </message>
    <message>
        <source>Pick stops</source>
        <translation>Välj stopp</translation>
    </message>
    <message>
        <source>The best streets, the longest road, or your own way</source>
        <translation>De finaste gatorna, den längsta vägen eller din egen väg</translation>
    </message>
    <message>
        <source>Drive a recorded track or a planned route</source>
        <translation>Kör ett inspelat spår eller en planerad rutt</translation>
    </message>
    <message>
        <source>Travel by</source>
        <translation>Färdsätt</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Bil</translation>
    </message>
    <message>
        <source>Bike</source>
        <translation>Cykel</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Till fots</translation>
    </message>
    <message>
        <source>Which ways the route may use</source>
        <translation>Vilka vägar rutten får använda</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>Körsida</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Vänster</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Höger</translation>
    </message>
    <message>
        <source>The side of the road</source>
        <translation>Vänster- eller högertrafik</translation>
    </message>
    <message>
        <source>Follow a track…</source>
        <translation>Följ ett spår…</translation>
    </message>
    <message>
        <source>Hidden at each end</source>
        <translation>Dolt i varje ände</translation>
    </message>
    <message>
        <source>Keeps pictures and films from showing where the ride starts and ends</source>
        <translation>Hindrar bilder och filmer från att visa var turen börjar och slutar</translation>
    </message>
</context>
<context>
    <name>SaveModelDialog</name>
    <message>
        <source>glTF models</source>
        <translation>glTF-modeller</translation>
    </message>
    <message>
        <source>Export model</source>
        <translation>Exportera modell</translation>
    </message>
</context>
<context>
    <name>SavePictureDialog</name>
    <message>
        <source>Save picture</source>
        <translation>Spara bild</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Storlek</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fönster</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels</source>
        <translation>Bildens storlek i bildpunkter</translation>
    </message>
    <message>
        <source>The view on screen is drawn anew.</source>
        <translation>Vyn på skärmen ritas på nytt.</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Mobil</translation>
    </message>
</context>
<context>
    <name>SaveTourDialog</name>
    <message>
        <source>Saved tours</source>
        <translation>Sparade rundturer</translation>
    </message>
    <message>
        <source>Save tour</source>
        <translation>Spara rundtur</translation>
    </message>
</context>
<context>
    <name>ScenePage</name>
    <message>
        <source>Roof accent</source>
        <translation>Takaccent</translation>
    </message>
    <message>
        <source>How much the roofs are lightened</source>
        <translation>Hur mycket taken ljusas upp</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Mark</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Naturlig</translation>
    </message>
    <message>
        <source>Street map</source>
        <translation>Gatukarta</translation>
    </message>
    <message>
        <source>What the buildings stand on</source>
        <translation>Vad byggnaderna står på</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiketter</translation>
    </message>
    <message>
        <source>Show the names of landmarks</source>
        <translation>Visa namn på landmärken</translation>
    </message>
    <message>
        <source>Route ribbon</source>
        <translation>Ruttlinje</translation>
    </message>
    <message>
        <source>Remove the terrain</source>
        <translation>Ta bort terrängen</translation>
    </message>
    <message>
        <source>Make the land flat</source>
        <translation>Gör marken platt</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Liv</translation>
    </message>
    <message>
        <source>How much traffic and how many people</source>
        <translation>Hur mycket trafik och hur många människor</translation>
    </message>
    <message>
        <source>Show the route on the road</source>
        <translation>Visa rutten på vägen</translation>
    </message>
    <message>
        <source>Surroundings</source>
        <translation>Omgivning</translation>
    </message>
    <message>
        <source>Show the land beyond the crop</source>
        <translation>Visa landskapet utanför området</translation>
    </message>
    <message>
        <source>Move crop here</source>
        <translation>Flytta området hit</translation>
    </message>
    <message>
        <source>Circle and tour the place that is in view</source>
        <translation>Cirkla över och kör genom platsen som syns</translation>
    </message>
</context>
<context>
    <name>SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Sök</translation>
    </message>
    <message>
        <source>Route through it</source>
        <translation>Lägg rutten förbi här</translation>
    </message>
    <message>
        <source>Fly there</source>
        <translation>Flyg dit</translation>
    </message>
    <message>
        <source>Nothing in this town matches.</source>
        <translation>Inga träffar i staden.</translation>
    </message>
    <message>
        <source>Find a street, an address, a place or a kind of place in this town</source>
        <translation>Hitta en gata, en adress, en plats eller en sorts plats på orten</translation>
    </message>
    <message>
        <source>Orbit this</source>
        <translation>Cirkla runt</translation>
    </message>
    <message>
        <source>Your address</source>
        <translation>Din adress</translation>
    </message>
    <message>
        <source>Type your street and number. If you live in another town, add its name.</source>
        <translation>Skriv din gata och ditt nummer. Lägg till ortens namn om du bor i en annan stad.</translation>
    </message>
    <message>
        <source>Look for it in another town…</source>
        <translation>Leta i en annan stad…</translation>
    </message>
    <message>
        <source>Find the place, and download it from OpenStreetMap</source>
        <translation>Hitta platsen och hämta den från OpenStreetMap</translation>
    </message>
    <message>
        <source>This town lacks that address. These are like it:</source>
        <translation>Adressen finns inte här. Dessa liknar den:</translation>
    </message>
</context>
<context>
    <name>SelectionCard</name>
    <message>
        <source>Add a shot around it to the film</source>
        <translation>Lägg till en tagning runt den i filmen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>View from the street</source>
        <translation>Se från gatan</translation>
    </message>
    <message>
        <source>Go down to its street, and face it</source>
        <translation>Gå ner till gatan och se mot huset</translation>
    </message>
    <message>
        <source>Tour this house</source>
        <translation>Tur till huset</translation>
    </message>
    <message>
        <source>Circle it, and drive up to its door</source>
        <translation>Cirkla runt det och kör fram till dörren</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Rätta</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Taggar</translation>
    </message>
    <message>
        <source>Put its looks right, or see what the map says</source>
        <translation>Rätta utseendet, eller se vad kartan säger</translation>
    </message>
    <message>
        <source>Edit in OSM</source>
        <translation>Ändra i OSM</translation>
    </message>
    <message>
        <source>Open it in the editor on openstreetmap.org. Nothing is uploaded from here</source>
        <translation>Öppna i redigeraren på openstreetmap.org. Inget laddas upp härifrån</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>Spara bild…</translation>
    </message>
    <message>
        <source>Save this view as a picture</source>
        <translation>Spara den här vyn som en bild</translation>
    </message>
    <message>
        <source>Copy the corrections as key=value lines, to paste into an editor</source>
        <translation>Kopiera rättelserna som key=value-rader, att klistra in i en redigerare</translation>
    </message>
    <message>
        <source>Copy, and edit in OSM</source>
        <translation>Kopiera och ändra i OSM</translation>
    </message>
</context>
<context>
    <name>ServerRows</name>
    <message>
        <source>Download again</source>
        <translation>Hämta på nytt</translation>
    </message>
    <message>
        <source>Get fresh data, even if this place is kept from before</source>
        <translation>Hämta färska data även om platsen redan är sparad</translation>
    </message>
    <message>
        <source>Search names with the public Nominatim</source>
        <translation>Sök namn med offentliga Nominatim</translation>
    </message>
    <message>
        <source>Send the names that you submit to OpenStreetMap&apos;s geocoder</source>
        <translation>Skicka namnen du söker på till OpenStreetMaps geokodare</translation>
    </message>
    <message>
        <source>Usage policy</source>
        <translation>Användningsvillkor</translation>
    </message>
    <message>
        <source>Read the terms that you accept by using it</source>
        <translation>Läs villkoren som du godkänner genom att använda tjänsten</translation>
    </message>
    <message>
        <source>Or the address of your own geocoder</source>
        <translation>Eller adressen till din egen geokodare</translation>
    </message>
    <message>
        <source>Any server that answers as Nominatim does</source>
        <translation>Valfri server som svarar som Nominatim</translation>
    </message>
    <message>
        <source>Overpass server</source>
        <translation>Overpass-server</translation>
    </message>
    <message>
        <source>The server that towns are downloaded from</source>
        <translation>Servern som städer hämtas från</translation>
    </message>
</context>
<context>
    <name>SettingsInForceDialog</name>
    <message>
        <source>Settings in force</source>
        <translation>Gällande inställningar</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Återställ alla</translation>
    </message>
    <message>
        <source>Put every setting back to its default</source>
        <translation>Återställ alla inställningar till standard</translation>
    </message>
    <message>
        <source>These differ from the defaults. Click one to reset it.</source>
        <translation>De här avviker från standard. Klicka på en för att återställa den.</translation>
    </message>
    <message>
        <source>Every setting is at its default.</source>
        <translation>Alla inställningar har sina standardvärden.</translation>
    </message>
    <message>
        <source>Put this setting back to its default</source>
        <translation>Återställ den här inställningen till standard</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Scene</source>
        <translation>Scen</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Rutt</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Show these settings</source>
        <translation>Visa dessa inställningar</translation>
    </message>
    <message>
        <source>Let the tour take its natural time</source>
        <translation>Låt rundturen ta sin naturliga tid</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Circle and drive the whole town again</source>
        <translation>Cirkla över och kör genom hela staden igen</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Färre inställningar</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
</context>
<context>
    <name>ShotPage</name>
    <message>
        <source>Seconds</source>
        <translation>Sekunder</translation>
    </message>
    <message>
        <source>The shot&apos;s length. I and O trim it to the moment on screen</source>
        <translation>Tagningens längd. I och O kortar den till ögonblicket på skärmen</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Shown during this shot</source>
        <translation>Visas under tagningen</translation>
    </message>
    <message>
        <source>Second line</source>
        <translation>Andra raden</translation>
    </message>
    <message>
        <source>Smaller, under the caption</source>
        <translation>Mindre, under texten</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Klipp</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>Övertoning</translation>
    </message>
    <message>
        <source>How the shot before gives way to this one</source>
        <translation>Hur föregående tagning går över i den här</translation>
    </message>
    <message>
        <source>Show the camera&apos;s path</source>
        <translation>Visa kamerans bana</translation>
    </message>
    <message>
        <source>Step back, and see where the camera goes</source>
        <translation>Backa och se vart kameran går</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>The time of day in this shot</source>
        <translation>Tiden på dygnet i tagningen</translation>
    </message>
    <message>
        <source>Use the tour&apos;s sun and weather</source>
        <translation>Använd turens sol och väder</translation>
    </message>
    <message>
        <source>Take away this shot&apos;s own</source>
        <translation>Ta bort tagningens egna</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiketter</translation>
    </message>
    <message>
        <source>Show the names of landmarks</source>
        <translation>Visa landmärkenas namn</translation>
    </message>
    <message>
        <source>Route ribbon</source>
        <translation>Ruttband</translation>
    </message>
    <message>
        <source>Show the route on the road</source>
        <translation>Visa rutten på vägen</translation>
    </message>
</context>
<context>
    <name>ShotStrip</name>
    <message>
        <source>Orbit</source>
        <translation>Cirkel</translation>
    </message>
    <message>
        <source>Add an orbit of what you have steered to, or of the town</source>
        <translation>Lägg till en cirkel runt det du har styrt till, eller runt orten</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flygning</translation>
    </message>
    <message>
        <source>Fly from this shot to the next</source>
        <translation>Flyg från den här tagningen till nästa</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Körning</translation>
    </message>
    <message>
        <source>Add a stretch of the route</source>
        <translation>Lägg till en sträcka av rutten</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Skylt</translation>
    </message>
    <message>
        <source>Add a title or an ending</source>
        <translation>Lägg till en titel eller ett slut</translation>
    </message>
    <message>
        <source>Add this view</source>
        <translation>Lägg till vyn</translation>
    </message>
    <message>
        <source>Make the view on screen a key of a camera move (K)</source>
        <translation>Gör vyn på skärmen till nyckelbild i en kamerarörelse (K)</translation>
    </message>
    <message>
        <source>Duplicate the shot (Ctrl+D)</source>
        <translation>Duplicera tagningen (Ctrl+D)</translation>
    </message>
    <message>
        <source>Delete the shot (Delete)</source>
        <translation>Ta bort tagningen (Delete)</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Ångra (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Redo (Ctrl+Shift+Z)</source>
        <translation>Gör om (Ctrl+Skift+Z)</translation>
    </message>
    <message>
        <source>Arrows choose a shot. With Ctrl they move it, and with Shift they trim it</source>
        <translation>Pilarna väljer en tagning. Med Ctrl flyttar de den, och med Skift kortar de den</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tagningar</translation>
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
        <translation>Dra för att flytta, eller i högerkanten för att korta</translation>
    </message>
</context>
<context>
    <name>SkyPage</name>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>The time of day at the town</source>
        <translation>Tiden på dygnet i staden</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>It sets the sun&apos;s path and the season</source>
        <translation>Det avgör solens bana och årstiden</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Väder</translation>
    </message>
    <message>
        <source>The date, as year-month-day</source>
        <translation>Datumet, som år-månad-dag</translation>
    </message>
    <message>
        <source>The time on a clock in the town</source>
        <translation>Klockslaget i staden</translation>
    </message>
    <message>
        <source>The town&apos;s time zone on that day</source>
        <translation>Stadens tidszon den dagen</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Nu</translation>
    </message>
    <message>
        <source>Put the sun where it stands at this moment</source>
        <translation>Ställ solen där den står just nu</translation>
    </message>
</context>
<context>
    <name>Splash</name>
    <message>
        <source>Preparing the picture. The first time takes longest.</source>
        <translation>Förbereder bilden. Första gången tar det längst tid.</translation>
    </message>
</context>
<context>
    <name>StartCard</name>
    <message>
        <source>Start here</source>
        <translation>Börja här</translation>
    </message>
    <message>
        <source>Put this away. F1 brings it back</source>
        <translation>Lägg undan. F1 tar fram det igen</translation>
    </message>
    <message>
        <source>Open my town…</source>
        <translation>Öppna min stad…</translation>
    </message>
    <message>
        <source>Download this town from OpenStreetMap, and tour it</source>
        <translation>Hämta staden från OpenStreetMap och ta en rundtur</translation>
    </message>
</context>
<context>
    <name>StopList</name>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Shown in the film as the vehicle passes</source>
        <translation>Visas i filmen när fordonet passerar</translation>
    </message>
    <message>
        <source>Come here earlier</source>
        <translation>Kom hit tidigare</translation>
    </message>
    <message>
        <source>Come here later</source>
        <translation>Kom hit senare</translation>
    </message>
    <message>
        <source>Remove this stop</source>
        <translation>Ta bort stoppet</translation>
    </message>
</context>
<context>
    <name>StreetMap</name>
    <message>
        <source>Click to add a stop</source>
        <translation>Klicka för att lägga till ett stopp</translation>
    </message>
    <message>
        <source>Click to fly there</source>
        <translation>Klicka för att flyga dit</translation>
    </message>
</context>
<context>
    <name>TileFailureDialog</name>
    <message>
        <source>No map tiles</source>
        <translation>Inga kartrutor</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Avsluta</translation>
    </message>
    <message>
        <source>Close TownTour</source>
        <translation>Stäng TownTour</translation>
    </message>
    <message>
        <source>Continue without tiles</source>
        <translation>Fortsätt utan kartrutor</translation>
    </message>
    <message>
        <source>Go on with bare land around the town</source>
        <translation>Fortsätt med tom mark runt staden</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Starta om</translation>
    </message>
    <message>
        <source>Try the tile server again</source>
        <translation>Försök med kartservern igen</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Pause (Space)</source>
        <translation>Pausa (mellanslag)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Spela (mellanslag)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Tidslinje</translation>
    </message>
    <message>
        <source>Drag to any moment of the tour</source>
        <translation>Dra till valfri tidpunkt i rundturen</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>How fast the tour plays here</source>
        <translation>Hur fort turen spelas upp här</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Close the editor (F2)</source>
        <translation>Stäng redigeraren (F2)</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Auto-tour</source>
        <translation>Autotur</translation>
    </message>
    <message>
        <source>Let the tour steer the camera (T)</source>
        <translation>Låt rundturen styra kameran (T)</translation>
    </message>
    <message>
        <source>Open place</source>
        <translation>Öppna plats</translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation>Meny (F10)</translation>
    </message>
</context>
<context>
    <name>TurnBanner</name>
    <message>
        <source>End of the route</source>
        <translation>Ruttens slut</translation>
    </message>
    <message>
        <source>%1 · %2 to go</source>
        <translation>%1 · %2 kvar</translation>
    </message>
    <message>
        <source>First exit</source>
        <translation>Första avfarten</translation>
    </message>
    <message>
        <source>Second exit</source>
        <translation>Andra avfarten</translation>
    </message>
    <message>
        <source>Third exit</source>
        <translation>Tredje avfarten</translation>
    </message>
    <message>
        <source>Fourth exit</source>
        <translation>Fjärde avfarten</translation>
    </message>
    <message>
        <source>Fifth exit</source>
        <translation>Femte avfarten</translation>
    </message>
    <message>
        <source>Exit %1</source>
        <translation>Avfart %1</translation>
    </message>
</context>
<context>
    <name>UnsavedDialog</name>
    <message>
        <source>Save your work?</source>
        <translation>Spara ditt arbete?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Spara inte</translation>
    </message>
    <message>
        <source>Go on, and lose the changes</source>
        <translation>Fortsätt och förlora ändringarna</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Go back to the film</source>
        <translation>Gå tillbaka till filmen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Spara</translation>
    </message>
    <message>
        <source>Save the tour, and go on</source>
        <translation>Spara turen och fortsätt</translation>
    </message>
    <message>
        <source>Saved tours</source>
        <translation>Sparade turer</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Spara…</translation>
    </message>
    <message>
        <source>The tour has changes that are not saved.</source>
        <translation>Turen har ändringar som inte är sparade.</translation>
    </message>
</context>
<context>
    <name>ViewButtons</name>
    <message>
        <source>Overview (1)</source>
        <translation>Översikt (1)</translation>
    </message>
    <message>
        <source>From above (2)</source>
        <translation>Ovanifrån (2)</translation>
    </message>
    <message>
        <source>Skyline (3)</source>
        <translation>Stadssiluett (3)</translation>
    </message>
    <message>
        <source>Street level (4)</source>
        <translation>Gatunivå (4)</translation>
    </message>
    <message>
        <source>Reset the view (R)</source>
        <translation>Återställ vyn (R)</translation>
    </message>
</context>
<context>
    <name>WeatherSegments</name>
    <message>
        <source>The sky, the light and the surfaces</source>
        <translation>Himlen, ljuset och ytorna</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Klart</translation>
    </message>
    <message>
        <source>Cloudy</source>
        <translation>Molnigt</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Mulet</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Dimma</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regn</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Snö</translation>
    </message>
</context>
<context>
    <name>app</name>
    <message>
        <source>--%1 is not an option of %2.</source>
        <translation>--%1 är inte en flagga för %2.</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 och --%2 kan inte användas tillsammans.</translation>
    </message>
    <message>
        <source>%1 needs -o to say where to write.</source>
        <translation>%1 behöver -o som anger var resultatet ska skrivas.</translation>
    </message>
    <message>
        <source>download needs a place.</source>
        <translation>download behöver en plats.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>”%1” är varken ett kommando eller en fil.</translation>
    </message>
    <message>
        <source>One town at a time: “%1” is one too many.</source>
        <translation>En stad i taget: ”%1” är en för mycket.</translation>
    </message>
    <message>
        <source>The file&apos;s name is empty.</source>
        <translation>Filnamnet är tomt.</translation>
    </message>
    <message>
        <source>--%1 must be %2, not “%3”.</source>
        <translation>--%1 måste vara %2, inte ”%3”.</translation>
    </message>
    <message>
        <source>an http or https URL</source>
        <translation>en http- eller https-URL</translation>
    </message>
    <message>
        <source>Cannot write the result: %1</source>
        <translation>Kan inte skriva resultatet: %1</translation>
    </message>
    <message>
        <source>“%1” is not LAT,LON, a map link or a preset (%2). To look up other names, give --geocoder URL. The public one is %3; read %4 first.</source>
        <translation>”%1” är inte LAT,LON, en kartlänk eller en förvald plats (%2). Ange --geocoder URL för att slå upp andra namn. Den offentliga geokodaren är %3; läs %4 först.</translation>
    </message>
    <message>
        <source>The geocoder knows no place called “%1”.</source>
        <translation>Geokodaren känner inte till någon plats som heter ”%1”.</translation>
    </message>
    <message>
        <source>Choose a match for “%1” with --match N:</source>
        <translation>Välj en träff för ”%1” med --match N:</translation>
    </message>
    <message>
        <source>Downloading %1 from %2…</source>
        <translation>Hämtar %1 från %2…</translation>
    </message>
    <message>
        <source>%1 of the %2 map tiles in view did not arrive.</source>
        <translation>%1 av de %2 kartrutorna i vyn kom inte fram.</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png, .jpg or .webp, unlike “%1”.</source>
        <translation>En bilds namn måste sluta på .png, .jpg eller .webp, vilket ”%1” inte gör.</translation>
    </message>
    <message>
        <source>This installation cannot write %1 pictures.</source>
        <translation>Den här installationen kan inte skriva %1-bilder.</translation>
    </message>
    <message>
        <source>A model&apos;s name must end in .glb, unlike “%1”.</source>
        <translation>En modells namn måste sluta på .glb, vilket ”%1” inte gör.</translation>
    </message>
    <message>
        <source>No frame lies between --start and --end. The tour lasts %1 seconds.</source>
        <translation>Ingen bildruta ligger mellan --start och --end. Rundturen varar i %1 sekunder.</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1. End it in .mp4 or .webm, or in / for a folder of PNG files.</source>
        <translation>Kan inte avgöra formatet för %1. Avsluta namnet med .mp4 eller .webm, eller med / för en mapp med PNG-filer.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>Kan inte starta %1: %2</translation>
    </message>
    <message>
        <source>ffmpeg ended early, with exit code %1.</source>
        <translation>ffmpeg avslutades i förtid med slutkod %1.</translation>
    </message>
    <message>
        <source>ffmpeg crashed or was killed.</source>
        <translation>ffmpeg kraschade eller tvångsavslutades.</translation>
    </message>
    <message>
        <source>A video needs an even width and height, and %1x%2 has an odd one.</source>
        <translation>En videos bredd och höjd måste vara jämna tal, men %1x%2 har ett udda.</translation>
    </message>
    <message>
        <source>Making a video needs ffmpeg, which is not on the PATH. Install it, or give a folder for PNG files as the output.</source>
        <translation>För att skapa video krävs ffmpeg, som inte finns i PATH. Installera det, eller ange en mapp för PNG-filer som mål.</translation>
    </message>
    <message>
        <source>A film&apos;s size and frame rate must be above 0.</source>
        <translation>En films storlek och bildfrekvens måste vara över 0.</translation>
    </message>
    <message>
        <source>A frame does not have the film&apos;s size.</source>
        <translation>En bildruta har inte samma storlek som filmen.</translation>
    </message>
    <message>
        <source>The film has no frames.</source>
        <translation>Filmen har inga bildrutor.</translation>
    </message>
    <message>
        <source>It is read-only, or not an ordinary file.</source>
        <translation>Den är skrivskyddad eller inte en vanlig fil.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. The snapshot and video commands need none.</source>
        <translation>Det finns ingen skärm att öppna ett fönster på. Kommandona snapshot och video behöver ingen.</translation>
    </message>
    <message>
        <source>Canceled. Nothing was written.</source>
        <translation>Avbrutet. Inget skrevs.</translation>
    </message>
    <message>
        <source>The model is larger than the 4 GB that glTF allows. Use a smaller radius.</source>
        <translation>Modellen är större än de 4 GB som glTF tillåter. Använd en mindre radie.</translation>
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
        <translation>Ingen användbar grafikdrivrutin hittades. På Linux kräver bilder Vulkan: installera mesa-vulkan-drivers, som även fungerar utan grafikkort.</translation>
    </message>
    <message>
        <source>The graphics device was lost.</source>
        <translation>Kontakten med grafikenheten bröts.</translation>
    </message>
    <message>
        <source>The usage policy of tile.openstreetmap.org forbids rendering without a window. Leave out --tiles, or use a server of your own.</source>
        <translation>Användningsvillkoren för tile.openstreetmap.org förbjuder rendering utan fönster. Utelämna --tiles eller använd en egen server.</translation>
    </message>
    <message>
        <source>The map tiles did not arrive within %1 seconds.</source>
        <translation>Kartrutorna kom inte fram inom %1 sekunder.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not “%4”.</source>
        <translation>%1 måste vara ett tal från %2 till %3, inte ”%4”.</translation>
    </message>
    <message>
        <source>Serves map tiles of an OpenStreetMap file on loopback, and prints their URLs.</source>
        <translation>Levererar kartrutor ur en OpenStreetMap-fil på loopback och skriver ut deras URL:er.</translation>
    </message>
    <message>
        <source>The town. Default: the embedded one.</source>
        <translation>Staden. Standard: den inbyggda.</translation>
    </message>
    <message>
        <source>The middle of the map. Default: the town&apos;s core.</source>
        <translation>Kartans mitt. Standard: stadskärnan.</translation>
    </message>
    <message>
        <source>How far the map reaches, in meters. Default: 10000.</source>
        <translation>Hur långt kartan når, i meter. Standard: 10000.</translation>
    </message>
    <message>
        <source>The port to listen on. Default: a free one.</source>
        <translation>Porten att lyssna på. Standard: en ledig.</translation>
    </message>
    <message>
        <source>Give at most one file.</source>
        <translation>Ange högst en fil.</translation>
    </message>
    <message>
        <source>--port must be a whole number.</source>
        <translation>--port måste vara ett heltal.</translation>
    </message>
    <message>
        <source>Cannot load the map style “%1”: %2</source>
        <translation>Kan inte läsa in kartstilen ”%1”: %2</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>Kan inte öppna %1: %2</translation>
    </message>
    <message>
        <source>The window cannot be loaded. A Qt Quick module may be missing.</source>
        <translation>Fönstret kan inte läsas in. En Qt Quick-modul kanske saknas.</translation>
    </message>
    <message>
        <source>TownTour found no graphics driver that can draw in 3D. It needs OpenGL 3 or later: install your graphics card&apos;s driver, or Mesa&apos;s software renderer.</source>
        <translation>TownTour hittade ingen grafikdrivrutin som kan rita i 3D. OpenGL 3 eller senare krävs: installera grafikkortets drivrutin eller Mesas programvarurenderare.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>ett tal från %1 till %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>ett heltal från %1 till %2</translation>
    </message>
    <message>
        <source>LAT,LON in degrees, such as 59.617,17.723</source>
        <translation>LAT,LON i grader, till exempel 59.617,17.723</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>något av %1</translation>
    </message>
    <message>
        <source>two or more points</source>
        <translation>minst två punkter</translation>
    </message>
    <message>
        <source>none, or a URL with {z}, {x} and {y}</source>
        <translation>none eller en URL med {z}, {x} och {y}</translation>
    </message>
    <message>
        <source>%1 has format %2, from a newer TownTour. This one reads format %3.</source>
        <translation>%1 har format %2, från en nyare TownTour. Den här versionen läser format %3.</translation>
    </message>
    <message>
        <source>%1 has an unknown key, &quot;%2&quot;.</source>
        <translation>%1 har en okänd nyckel, ”%2”.</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; must be %3.</source>
        <translation>I %1 måste ”%2” vara %3.</translation>
    </message>
    <message>
        <source>In %1, &quot;town&quot; must be a file name.</source>
        <translation>I %1 måste ”town” vara ett filnamn.</translation>
    </message>
    <message>
        <source>The town of %1 is missing: %2</source>
        <translation>Staden för %1 saknas: %2</translation>
    </message>
    <message>
        <source>seconds, or circle, descend or drive with a fraction, such as drive:0.5</source>
        <translation>sekunder, eller circle, descend eller drive med en andel, till exempel drive:0.5</translation>
    </message>
    <message>
        <source>This tour has no %1 phase.</source>
        <translation>Den här rundturen saknar fasen %1.</translation>
    </message>
    <message>
        <source>--%1 can be given only once, not as both “%2” and “%3”.</source>
        <translation>--%1 kan bara anges en gång, inte som både ”%2” och ”%3”.</translation>
    </message>
    <message>
        <source>The usage policy of tile.openstreetmap.org forbids --tile-prefetch.</source>
        <translation>Användningsvillkoren för tile.openstreetmap.org förbjuder --tile-prefetch.</translation>
    </message>
    <message>
        <source>%1 is one of the inputs, and would be destroyed. Choose another name.</source>
        <translation>%1 är en av indatafilerna och skulle förstöras. Välj ett annat namn.</translation>
    </message>
    <message>
        <source>Drawing with %1. --gpu chooses another.</source>
        <translation>Ritar med %1. --gpu väljer ett annat kort.</translation>
    </message>
    <message>
        <source>This ffmpeg has no working %1 encoder.</source>
        <translation>Den här ffmpeg har ingen fungerande %1-kodare.</translation>
    </message>
    <message>
        <source>Give a folder for PNG files as the output.</source>
        <translation>Ange en mapp för PNG-filer som utdata.</translation>
    </message>
    <message>
        <source>%1 works: end the name in %2.</source>
        <translation>%1 fungerar: låt namnet sluta på %2.</translation>
    </message>
    <message>
        <source>There is no graphics card “%1”. --gpu takes one of these:</source>
        <translation>Det finns inget grafikkort ”%1”. --gpu tar ett av dessa:</translation>
    </message>
    <message>
        <source>Ask for 127.0.0.1 or localhost.</source>
        <translation>Fråga efter 127.0.0.1 eller localhost.</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2</source>
        <translation>Kan inte lyssna på port %1: %2</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 kan bara anges en gång.</translation>
    </message>
    <message>
        <source>a URL without the unknown placeholder %1</source>
        <translation>en URL utan den okända platshållaren %1</translation>
    </message>
    <message>
        <source>an https URL, as OpenStreetMap&apos;s tile policy demands</source>
        <translation>en https-URL, som OpenStreetMaps villkor för kartrutor kräver</translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s) could not be worked out, and may be missing (%1).</source>
        <translation>
            <numerusform>%n form gick inte att beräkna och kan saknas (%1).</numerusform>
            <numerusform>%n former gick inte att beräkna och kan saknas (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>--eye and --target go together.</source>
        <translation>--eye och --target hör ihop.</translation>
    </message>
    <message>
        <source>--eye and --target must be two different points.</source>
        <translation>--eye och --target måste vara två olika punkter.</translation>
    </message>
    <message>
        <source>--eye must be above the ground.</source>
        <translation>--eye måste ligga ovanför marken.</translation>
    </message>
    <message>
        <source>LAT,LON,M with the meters above the ground, such as 52.518,13.4,40</source>
        <translation>LAT,LON,M med meter över marken, till exempel 52.518,13.4,40</translation>
    </message>
    <message>
        <source>a solar time such as 2026-06-21T18:00, or a clock time such as 2026-06-21T18:00+02:00</source>
        <translation>en soltid som 2026-06-21T18:00, eller ett klockslag som 2026-06-21T18:00+02:00</translation>
    </message>
    <message>
        <source>%1 is a file of sound alone, and the tour has no music.</source>
        <translation>%1 är en fil med bara ljud, och turen har ingen musik.</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <comment>a time of day</comment>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>The music is missing: %1</source>
        <translation>Musiken saknas: %1</translation>
    </message>
    <message>
        <source>The music %1 has no sound that ffmpeg can read. MP3, M4A, Ogg, FLAC and WAV will do.</source>
        <translation>Musiken %1 har inget ljud som ffmpeg kan läsa. MP3, M4A, Ogg, FLAC och WAV fungerar.</translation>
    </message>
    <message>
        <source>a text of at most %1 letters</source>
        <translation>en text på högst %1 tecken</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Värdet saknas.</translation>
    </message>
    <message>
        <source>a text or a number</source>
        <translation>en text eller ett tal</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>Värdet måste vara %1.</translation>
    </message>
    <message>
        <source>It is unknown here, unlike %1.</source>
        <translation>Nyckeln är okänd här, till skillnad från %1.</translation>
    </message>
    <message>
        <source>It must be a list of 1 to %1 keys.</source>
        <translation>Det måste vara en lista med 1 till %1 nyckelbilder.</translation>
    </message>
    <message>
        <source>It must be at least %1 s after the key before.</source>
        <translation>Den måste ligga minst %1 s efter föregående nyckelbild.</translation>
    </message>
    <message>
        <source>It must differ from the eye.</source>
        <translation>Målet måste skilja sig från ögats plats.</translation>
    </message>
    <message>
        <source>Key %1, &quot;%2&quot;: %3</source>
        <translation>Nyckelbild %1, &quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>A tour can have at most %1 shots.</source>
        <translation>En tur kan ha högst %1 tagningar.</translation>
    </message>
    <message>
        <source>%1 is not a saved tour: it lacks &quot;format&quot;: 2.</source>
        <translation>%1 är ingen sparad tur: &quot;format&quot;: 2 saknas.</translation>
    </message>
    <message>
        <source>--radius is for a place, and not for a track.</source>
        <translation>--radius gäller en plats, inte ett spår.</translation>
    </message>
    <message>
        <source>No map that is kept here covers the ride, so it is shown on bare ground. “towntour download %1 -o ride.osm” fetches one.</source>
        <translation>Ingen sparad karta täcker turen, så den visas på tom mark. ”towntour download %1 -o ride.osm” hämtar en.</translation>
    </message>
    <message>
        <source>The folder of photos is missing: %1</source>
        <translation>Mappen med foton saknas: %1</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %L2 photos.</source>
        <translation>%1 har fler än gränsen på %L2 foton.</translation>
    </message>
    <message>
        <source>Photos that cannot be read are left out: %1.</source>
        <translation>Foton som inte går att läsa utelämnas: %1.</translation>
    </message>
    <message>
        <source>Photos taken far from the route are left out: %1.</source>
        <translation>Foton tagna långt från rutten utelämnas: %1.</translation>
    </message>
    <message>
        <source>Photos not taken during the ride are left out: %1. If the camera&apos;s clock was off, shift it (--photo-shift).</source>
        <translation>Foton som inte togs under turen utelämnas: %1. Om kamerans klocka gick fel kan den justeras (--photo-shift).</translation>
    </message>
    <message>
        <source>Photos with no position, and no time to match with the ride&apos;s, are left out: %1.</source>
        <translation>Foton utan position, och utan tid att jämföra med turens, utelämnas: %1.</translation>
    </message>
    <message>
        <source>The camera&apos;s clock names no time zone, and is taken to show %1. If photos come too early or too late, shift it (--photo-shift).</source>
        <translation>Kamerans klocka anger ingen tidszon och antas visa %1. Om foton kommer för tidigt eller för sent kan den justeras (--photo-shift).</translation>
    </message>
    <message>
        <source>The folder of photos has no pictures in it.</source>
        <translation>Mappen med foton innehåller inga bilder.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Mål</translation>
    </message>
    <message>
        <source>Only a track can be trimmed.</source>
        <translation>Bara ett spår kan kortas.</translation>
    </message>
    <message>
        <source>The trim begins after the ride ends, at %1 m.</source>
        <translation>Utsnittet börjar efter turens slut, vid %1 m.</translation>
    </message>
    <message>
        <source>Photos from the private or trimmed ends of the ride are left out: %1.</source>
        <translation>Foton från turens privata eller bortklippta ändar utelämnas: %1.</translation>
    </message>
    <message>
        <source>FROM,TO in meters, at least %1 apart</source>
        <translation>FRÅN,TILL i meter, minst %1 isär</translation>
    </message>
    <message>
        <source>hours and minutes, such as +1:00 or -0:02:30</source>
        <translation>timmar och minuter, som +1:00 eller -0:02:30</translation>
    </message>
    <message>
        <source>an OSM id such as way/7, LAT,LON or route</source>
        <translation>ett OSM-id som way/7, LAT,LON eller route</translation>
    </message>
    <message>
        <source>scenic, longest or track files</source>
        <translation>scenic, longest eller spårfiler</translation>
    </message>
    <message>
        <source>The ride is shown in %1.</source>
        <translation>Turen visas i %1.</translation>
    </message>
    <message numerus="yes">
        <source>The film has no time for %n photo(s), which a longer one would show: %1.</source>
        <translation>
            <numerusform>Filmen har inte tid för %n foto, som en längre skulle visa: %1.</numerusform>
            <numerusform>Filmen har inte tid för %n foton, som en längre skulle visa: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lies outside the map. Is the latitude first?</source>
        <translation>%1 ligger utanför kartan. Står latituden först?</translation>
    </message>
    <message>
        <source>The tag &quot;%1&quot; must be a text of at most %2 letters.</source>
        <translation>Taggen &quot;%1&quot; måste vara en text på högst %2 tecken.</translation>
    </message>
    <message>
        <source>A building cannot use %1.</source>
        <translation>En byggnad kan inte använda %1.</translation>
    </message>
    <message>
        <source>&quot;id&quot; must be an OSM id such as way/7.</source>
        <translation>&quot;id&quot; måste vara ett OSM-id som way/7.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown here, unlike id, tags and hide.</source>
        <translation>&quot;%1&quot; är okänt här, till skillnad från id, tags och hide.</translation>
    </message>
    <message>
        <source>&quot;tags&quot; must be an object, and &quot;hide&quot; true or false.</source>
        <translation>&quot;tags&quot; måste vara ett objekt och &quot;hide&quot; true eller false.</translation>
    </message>
    <message>
        <source>A tour can have at most %1 corrections.</source>
        <translation>En tur kan ha högst %1 rättelser.</translation>
    </message>
    <message>
        <source>Correction %1: %2</source>
        <translation>Rättelse %1: %2</translation>
    </message>
    <message>
        <source>an address, an id such as way/7, or LAT,LON</source>
        <translation>en adress, ett id som way/7 eller LAT,LON</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; must be a list.</source>
        <translation>I %1 måste &quot;%2&quot; vara en lista.</translation>
    </message>
    <message numerus="yes">
        <source>%n correction(s) are kept but not used, since the map has no such building: %1.</source>
        <translation>
            <numerusform>%n rättelse behålls men används inte, eftersom kartan saknar byggnaden: %1.</numerusform>
            <numerusform>%n rättelser behålls men används inte, eftersom kartan saknar byggnaderna: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Flaggan %1 finns inte.</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Hämtar</translation>
    </message>
    <message>
        <source>%1: %2, about %3 left</source>
        <translation>%1: %2, ungefär %3 kvar</translation>
    </message>
    <message>
        <source>Drawing the picture</source>
        <translation>Ritar bilden</translation>
    </message>
    <message>
        <source>Building the town</source>
        <translation>Bygger staden</translation>
    </message>
    <message>
        <source>Making the model</source>
        <translation>Skapar modellen</translation>
    </message>
    <message>
        <source>Filming</source>
        <translation>Filmar</translation>
    </message>
    <message>
        <source>frame %1 of %2</source>
        <translation>bildruta %1 av %2</translation>
    </message>
    <message>
        <source>See %1 --help.</source>
        <translation>Se %1 --help.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Menade du ”%1”?</translation>
    </message>
    <message>
        <source>WIDTHxHEIGHT from 16x16 to %1, or one of %2</source>
        <translation>BREDDxHÖJD från 16x16 till %1, eller ett av %2</translation>
    </message>
    <message>
        <source>--privacy changes that.</source>
        <translation>Det ändras med --privacy.</translation>
    </message>
    <message>
        <source>The ride is not shown, since all of it is within %1 m of its ends, which are private.</source>
        <translation>Turen visas inte, eftersom hela ligger inom %1 m från ändarna, som är privata.</translation>
    </message>
    <message>
        <source>The first and last %1 m of the ride are hidden, so that no picture shows where you live.</source>
        <translation>Turens första och sista %1 m är dolda, så att ingen bild visar var du bor.</translation>
    </message>
</context>
<context>
    <name>app::BuildingForm</name>
    <message>
        <source>Flat</source>
        <translation>Platt tak</translation>
    </message>
    <message>
        <source>Gabled</source>
        <translation>Sadeltak</translation>
    </message>
    <message>
        <source>Hipped</source>
        <translation>Valmat tak</translation>
    </message>
    <message>
        <source>Half-hipped</source>
        <translation>Halvvalmat</translation>
    </message>
    <message>
        <source>Pyramidal</source>
        <translation>Tälttak</translation>
    </message>
    <message>
        <source>Skillion</source>
        <translation>Pulpettak</translation>
    </message>
    <message>
        <source>Saltbox</source>
        <translation>Osymmetriskt</translation>
    </message>
    <message>
        <source>Gambrel</source>
        <translation>Brutet tak</translation>
    </message>
    <message>
        <source>Mansard</source>
        <translation>Mansardtak</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Bågtak</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>Kupol</translation>
    </message>
    <message>
        <source>Onion</source>
        <translation>Lökkupol</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kon</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Villa</translation>
    </message>
    <message>
        <source>Old town</source>
        <translation>Gammal stad</translation>
    </message>
    <message>
        <source>Tenement</source>
        <translation>Hyreshus</translation>
    </message>
    <message>
        <source>Brick terrace</source>
        <translation>Tegelradhus</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>Trähus</translation>
    </message>
    <message>
        <source>Alpine</source>
        <translation>Alphus</translation>
    </message>
    <message>
        <source>Mediterranean</source>
        <translation>Medelhav</translation>
    </message>
    <message>
        <source>Slab block</source>
        <translation>Skivhus</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>Kontor</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Lada</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Skjul</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Kyrka</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torn</translation>
    </message>
    <message>
        <source>Palace</source>
        <translation>Palats</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>Museum</translation>
    </message>
    <message>
        <source>“%1” is no color. Give one such as #a2644c.</source>
        <translation>”%1” är ingen färg. Ange till exempel #a2644c.</translation>
    </message>
    <message>
        <source>“%1” is no number from 1 up.</source>
        <translation>”%1” är inget tal från 1 och uppåt.</translation>
    </message>
    <message>
        <source>Copied. Paste them into the tags of the editor.</source>
        <translation>Kopierat. Klistra in dem bland taggarna i redigeraren.</translation>
    </message>
</context>
<context>
    <name>app::CameraOptions</name>
    <message>
        <source>Stretched to %L1 s. Reset</source>
        <translation>Anpassad till %L1 s. Återställ</translation>
    </message>
</context>
<context>
    <name>app::ChildCommand</name>
    <message>
        <source>%1 left</source>
        <translation>%1 kvar</translation>
    </message>
</context>
<context>
    <name>app::CityModel</name>
    <message>
        <source>City</source>
        <translation>Större stad</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stad</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>By</translation>
    </message>
    <message>
        <source>Hamlet</source>
        <translation>Liten by</translation>
    </message>
    <message>
        <source>District</source>
        <translation>Stadsdel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) could not be drawn</source>
        <translation>
            <numerusform>%Ln objekt gick inte att rita</numerusform>
            <numerusform>%Ln objekt gick inte att rita</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>app::CorrectionList</name>
    <message>
        <source>hidden</source>
        <translation>dold</translation>
    </message>
    <message>
        <source>%1 · no longer in the map</source>
        <translation>%1 · finns inte längre på kartan</translation>
    </message>
</context>
<context>
    <name>app::Document</name>
    <message>
        <source>Opening %1</source>
        <translation>Öppnar %1</translation>
    </message>
    <message>
        <source>Building the town</source>
        <translation>Bygger staden</translation>
    </message>
</context>
<context>
    <name>app::Exporter</name>
    <message>
        <source>An earlier export is still running. Wait for it, or cancel it.</source>
        <translation>En tidigare export pågår fortfarande. Vänta på den eller avbryt den.</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>Exporterar %1</translation>
    </message>
    <message>
        <source>town</source>
        <translation>stad</translation>
    </message>
    <message>
        <source>The town on screen is made from %1. Choose another name.</source>
        <translation>Staden på skärmen bygger på %1. Välj ett annat namn.</translation>
    </message>
</context>
<context>
    <name>app::FileChooser</name>
    <message>
        <source>Folder</source>
        <translation>Mapp</translation>
    </message>
    <message>
        <source>The folder above</source>
        <translation>Mappen ovanför</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Det finns ingen mapp %1.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Det finns ingen fil %1.</translation>
    </message>
</context>
<context>
    <name>app::FilmEditor</name>
    <message>
        <source>Orbit</source>
        <comment>a kind of shot</comment>
        <translation>Cirkel</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flygning</translation>
    </message>
    <message>
        <source>Drive</source>
        <comment>a kind of shot</comment>
        <translation>Körning</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>a kind of shot</comment>
        <translation>Nyckelbilder</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Skylt</translation>
    </message>
    <message>
        <source>A tour can have at most %1 shots.</source>
        <translation>En tur kan ha högst %1 tagningar.</translation>
    </message>
    <message>
        <source>The other shots have no more room, so the film&apos;s length is no longer fixed.</source>
        <translation>De andra tagningarna har inget utrymme kvar, så filmens längd är inte längre fast.</translation>
    </message>
    <message>
        <source>The film now has other shots. Undo brings yours back.</source>
        <translation>Filmen har nu andra tagningar. Ångra tar tillbaka dina.</translation>
    </message>
</context>
<context>
    <name>app::FilmOptions</name>
    <message>
        <source>%L1 frames take about %2.</source>
        <translation>%L1 bildrutor tar cirka %2.</translation>
    </message>
    <message>
        <source>Timing a few frames…</source>
        <translation>Tar tid på några bildrutor…</translation>
    </message>
</context>
<context>
    <name>app::FramePacer</name>
    <message>
        <source>Frame time: %L1 ms</source>
        <translation>Tid per bildruta: %L1 ms</translation>
    </message>
    <message>
        <source>Render scale: %L1%</source>
        <translation>Renderingsskala: %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Tiles visible: %L1</source>
        <translation>Synliga kartrutor: %L1</translation>
    </message>
    <message>
        <source>Tiles loaded: %L1</source>
        <translation>Inlästa kartrutor: %L1</translation>
    </message>
    <message>
        <source>Tiles cached: %L1</source>
        <translation>Cachade kartrutor: %L1</translation>
    </message>
    <message>
        <source>Tiles evicted: %L1</source>
        <translation>Utrensade kartrutor: %L1</translation>
    </message>
    <message>
        <source>Tiles failed: %L1</source>
        <translation>Misslyckade kartrutor: %L1</translation>
    </message>
</context>
<context>
    <name>app::GuessFinder</name>
    <message>
        <source>No height on the map: %L1 of %L2 buildings</source>
        <translation>Utan höjd på kartan: %L1 av %L2 byggnader</translation>
    </message>
    <message>
        <source>No roof shape on the map: %L1 of %L2 buildings</source>
        <translation>Utan takform på kartan: %L1 av %L2 byggnader</translation>
    </message>
    <message>
        <source>No wall color on the map: %L1 of %L2 buildings</source>
        <translation>Utan väggfärg på kartan: %L1 av %L2 byggnader</translation>
    </message>
</context>
<context>
    <name>app::Guidance</name>
    <message>
        <source>Not recorded</source>
        <translation>Inte inspelat</translation>
    </message>
</context>
<context>
    <name>app::Keeper</name>
    <message>
        <source>No copy of your work can be kept against a crash. %1</source>
        <translation>Ingen kopia av ditt arbete kan sparas inför en krasch. %1</translation>
    </message>
    <message>
        <source>A tour that you worked on was not saved (%1).</source>
        <translation>En tur som du arbetade med sparades inte (%1).</translation>
    </message>
</context>
<context>
    <name>app::MusicPreview</name>
    <message>
        <source>Playing the music here needs ffmpeg and ffplay, which are not both on the PATH.</source>
        <translation>För att spela musiken här måste både ffmpeg och ffplay finnas i PATH.</translation>
    </message>
</context>
<context>
    <name>app::Notices</name>
    <message>
        <source>The map file has changed, but the town stays as it was. %1</source>
        <translation>Kartfilen har ändrats, men staden är kvar som den var. %1</translation>
    </message>
    <message>
        <source>The map file has changed, and was read again.</source>
        <translation>Kartfilen har ändrats och lästes in igen.</translation>
    </message>
    <message>
        <source>The Route settings change that.</source>
        <translation>Det ändras under Rutt i inställningarna.</translation>
    </message>
</context>
<context>
    <name>app::PlaceFinder</name>
    <message>
        <source>Searching</source>
        <translation>Söker</translation>
    </message>
    <message>
        <source>The geocoder knows no place called “%1”.</source>
        <translation>Geokodaren känner inte till någon plats som heter ”%1”.</translation>
    </message>
    <message>
        <source>Choose a match. Data © OpenStreetMap contributors.</source>
        <translation>Välj en träff. Data © OpenStreetMaps bidragsgivare.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>Hämtar %1</translation>
    </message>
    <message>
        <source>Downloading the map along the ride</source>
        <translation>Hämtar kartan längs turen</translation>
    </message>
    <message>
        <source>To find this place, its name must be sent to a search server. OpenStreetMap&apos;s is called Nominatim.</source>
        <translation>För att hitta platsen måste namnet skickas till en sökserver. OpenStreetMaps heter Nominatim.</translation>
    </message>
    <message>
        <source>Press Enter to look for this place.</source>
        <translation>Tryck på Retur för att söka efter platsen.</translation>
    </message>
</context>
<context>
    <name>app::ProblemList</name>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln objekt</numerusform>
            <numerusform>%Ln objekt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · the file does not say where it is</source>
        <translation>%1 · filen anger inte var det ligger</translation>
    </message>
</context>
<context>
    <name>app::RecentTowns</name>
    <message>
        <source>The built-in town</source>
        <translation>Den inbyggda staden</translation>
    </message>
    <message>
        <source>Comes with TownTour</source>
        <translation>Följer med TownTour</translation>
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
        <translation>Sträcka</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tid</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Fart</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Höjd</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Stigning</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Lutning</translation>
    </message>
    <message>
        <source>Heart rate</source>
        <translation>Puls</translation>
    </message>
    <message>
        <source>bpm</source>
        <translation>slag/min</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Moving time</source>
        <translation>Tid i rörelse</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Snitt</translation>
    </message>
</context>
<context>
    <name>app::RideOptions</name>
    <message>
        <source>by car</source>
        <translation>med bil</translation>
    </message>
    <message>
        <source>by bike</source>
        <translation>på cykel</translation>
    </message>
    <message>
        <source>on foot</source>
        <translation>till fots</translation>
    </message>
    <message>
        <source>Make a one-minute film of these %1 %2, from above and with their figures?</source>
        <translation>Göra en enminutsfilm av dessa %1 %2, ovanifrån och med siffror?</translation>
    </message>
    <message>
        <source>No map that is kept here covers this ride.</source>
        <translation>Ingen sparad karta täcker den här turen.</translation>
    </message>
    <message>
        <source>The map covers only %1% of this ride.</source>
        <translation>Kartan täcker bara %1 % av den här turen.</translation>
    </message>
    <message>
        <source>The shift must be %1.</source>
        <translation>Justeringen måste vara %1.</translation>
    </message>
</context>
<context>
    <name>app::RouteModel</name>
    <message>
        <source>Touring one house. Tour the town</source>
        <translation>Tur runt ett hus. Visa hela staden</translation>
    </message>
    <message>
        <source>Touring %1. Tour the town</source>
        <translation>Tur runt %1. Visa hela staden</translation>
    </message>
</context>
<context>
    <name>app::SavedFile</name>
    <message>
        <source>Saved %1</source>
        <translation>Sparade %1</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Kopierat. Klistra in i ett meddelande.</translation>
    </message>
</context>
<context>
    <name>app::Selection</name>
    <message>
        <source>Building</source>
        <translation>Byggnad</translation>
    </message>
    <message>
        <source>%1, part of %2</source>
        <translation>%1, del av %2</translation>
    </message>
</context>
<context>
    <name>app::ServerProcess</name>
    <message>
        <source>The tile server %1 could not be started: %2</source>
        <translation>Kartservern %1 kunde inte startas: %2</translation>
    </message>
    <message>
        <source>The tile server crashed or was killed.</source>
        <translation>Kartservern kraschade eller tvångsavslutades.</translation>
    </message>
    <message>
        <source>The tile server ended with exit code %1.</source>
        <translation>Kartservern avslutades med slutkod %1.</translation>
    </message>
</context>
<context>
    <name>app::Session</name>
    <message>
        <source>Saved %1</source>
        <translation>Sparade %1</translation>
    </message>
    <message>
        <source>Open one of these at a time: %1</source>
        <translation>Öppna en av dessa i taget: %1</translation>
    </message>
</context>
<context>
    <name>app::SkyClock</name>
    <message>
        <source>MMMM d</source>
        <comment>a day of the year</comment>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>“%1” is no date. Give one such as 2026-06-21.</source>
        <translation>”%1” är inget datum. Ange till exempel 2026-06-21.</translation>
    </message>
    <message>
        <source>“%1” is no time. Give one such as 18:30.</source>
        <translation>”%1” är inget klockslag. Ange till exempel 18:30.</translation>
    </message>
    <message>
        <source>Solar time</source>
        <translation>Soltid</translation>
    </message>
</context>
<context>
    <name>app::Stage</name>
    <message>
        <source>© OpenStreetMap contributors</source>
        <translation>© OpenStreetMaps bidragsgivare</translation>
    </message>
    <message>
        <source>Part of the land could not be built, and is left out (%1).</source>
        <translation>En del av landskapet gick inte att bygga och har utelämnats (%1).</translation>
    </message>
</context>
<context>
    <name>app::TileServer</name>
    <message>
        <source>The tile server delivered no tile within %1 seconds: %2.</source>
        <translation>Kartservern levererade ingen kartruta inom %1 sekunder: %2.</translation>
    </message>
    <message>
        <source>The tile server command is empty.</source>
        <translation>Kommandot för kartservern är tomt.</translation>
    </message>
    <message>
        <source>it printed no loopback URL</source>
        <translation>den skrev inte ut någon loopback-URL</translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation>den svarar inte</translation>
    </message>
</context>
<context>
    <name>app::TileService</name>
    <message>
        <source>Ask for /map/{z}/{x}/{y}.png or /natural/{z}/{x}/{y}.png.</source>
        <translation>Begär /map/{z}/{x}/{y}.png eller /natural/{z}/{x}/{y}.png.</translation>
    </message>
    <message>
        <source>Only GET is served.</source>
        <translation>Endast GET stöds.</translation>
    </message>
    <message>
        <source>z must be 0 to %1, and x and y less than 2^z.</source>
        <translation>z måste vara 0 till %1, och x och y mindre än 2^z.</translation>
    </message>
    <message>
        <source>Too busy; try again.</source>
        <translation>Överbelastad; försök igen.</translation>
    </message>
    <message>
        <source>The tile cannot be drawn.</source>
        <translation>Kartrutan kan inte ritas.</translation>
    </message>
</context>
<context>
    <name>app::Titles</name>
    <message>
        <source>The logo is missing: %1</source>
        <translation>Logotypen saknas: %1</translation>
    </message>
    <message>
        <source>The logo %1 is not a PNG, SVG, JPEG or WebP picture.</source>
        <translation>Logotypen %1 är ingen PNG-, SVG-, JPEG- eller WebP-bild.</translation>
    </message>
    <message>
        <source>The logo %1 cannot be read: %2</source>
        <translation>Logotypen %1 kan inte läsas: %2</translation>
    </message>
</context>
<context>
    <name>app::TourController</name>
    <message>
        <source>Circle</source>
        <translation>Flygtur</translation>
    </message>
    <message>
        <source>Descend</source>
        <translation>Inflygning</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Körning</translation>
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
        <translation>Adressen saknas på kartan. Klicka på ditt hus för att välja det.</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Opens an OpenStreetMap town in 3D, circles it and drives its streets.</source>
        <translation>Öppnar en OpenStreetMap-stad i 3D, kretsar runt den och kör på dess gator.</translation>
    </message>
    <message>
        <source>Prints one JSON document about the built town.</source>
        <translation>Skriver ut ett JSON-dokument om den byggda staden.</translation>
    </message>
    <message>
        <source>Prints the state of the tour as one JSON line.</source>
        <translation>Skriver ut rundturens tillstånd som en JSON-rad.</translation>
    </message>
    <message>
        <source>Renders one finished frame, and prints its state.</source>
        <translation>Renderar en färdig bildruta och skriver ut dess tillstånd.</translation>
    </message>
    <message>
        <source>Renders the tour as a film, or as numbered pictures.</source>
        <translation>Renderar rundturen som film eller numrerade bilder.</translation>
    </message>
    <message>
        <source>Writes the town as a glTF model, with the tour as its camera.</source>
        <translation>Skriver staden som glTF-modell med rundturen som kamera.</translation>
    </message>
    <message>
        <source>Where to write the result.</source>
        <translation>Var resultatet ska skrivas.</translation>
    </message>
    <message>
        <source>Seconds, or a phase and a fraction, such as drive:0.5.</source>
        <translation>Sekunder, eller fas och andel, till exempel drive:0.5.</translation>
    </message>
    <message>
        <source>Prints one line for each step over a whole loop.</source>
        <translation>Skriver ut en rad per steg under ett helt varv.</translation>
    </message>
    <message>
        <source>Leaves out the frames before this time.</source>
        <translation>Utelämnar bildrutorna före denna tid.</translation>
    </message>
    <message>
        <source>Leaves out the frames from this time on.</source>
        <translation>Utelämnar bildrutorna från och med denna tid.</translation>
    </message>
    <message>
        <source>A quick, small preview.</source>
        <translation>En snabb, liten förhandsvisning.</translation>
    </message>
    <message>
        <source>Only prints how long the film would take, as JSON.</source>
        <translation>Skriver bara ut beräknad renderingstid, som JSON.</translation>
    </message>
    <message>
        <source>Downloads a place and opens it.</source>
        <translation>Hämtar en plats och öppnar den.</translation>
    </message>
    <message>
        <source>The Overpass server to download from.</source>
        <translation>Overpass-servern att hämta från.</translation>
    </message>
    <message>
        <source>A Nominatim-compatible server, to look up other names.</source>
        <translation>En Nominatim-kompatibel server för andra namn.</translation>
    </message>
    <message>
        <source>Which of the geocoder&apos;s matches to take.</source>
        <translation>Vilken av geokodarens träffar som ska användas.</translation>
    </message>
    <message>
        <source>How far around the place to download.</source>
        <translation>Hur långt runt platsen som ska hämtas.</translation>
    </message>
    <message>
        <source>Prints this help.</source>
        <translation>Skriver ut den här hjälpen.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Skriver ut versionen.</translation>
    </message>
    <message>
        <source>Radius of the crop, 100 to 3000. Default: 750.</source>
        <translation>Områdets radie, 100 till 3000. Standard: 750.</translation>
    </message>
    <message>
        <source>A point to route through. Give two or more.</source>
        <translation>En punkt som rutten passerar. Ange minst två.</translation>
    </message>
    <message>
        <source>The side of the road. Default: inferred from the map.</source>
        <translation>Körsida. Standard: härleds ur kartan.</translation>
    </message>
    <message>
        <source>Distance behind the vehicle, 10 to 150. Default: 30.</source>
        <translation>Avstånd bakom fordonet, 10 till 150. Standard: 30.</translation>
    </message>
    <message>
        <source>Cruising speed. Default: one that suits the vehicle.</source>
        <translation>Marschfart. Standard: en som passar fordonet.</translation>
    </message>
    <message>
        <source>Field of view across the shorter side. Default: 50.</source>
        <translation>Synfält längs den kortare sidan. Standard: 50.</translation>
    </message>
    <message>
        <source>Sweeps the sun to this time over the tour.</source>
        <translation>Låter solen vandra till denna tid under rundturen.</translation>
    </message>
    <message>
        <source>How much roofs are lightened. Default: 0.55.</source>
        <translation>Hur mycket taken ljusas upp. Standard: 0.55.</translation>
    </message>
    <message>
        <source>Modeled ground, or the street map. Default: natural.</source>
        <translation>Modellerad mark eller gatukarta. Standard: natural.</translation>
    </message>
    <message>
        <source>Names of landmarks. Default: on.</source>
        <translation>Namn på landmärken. Standard: on.</translation>
    </message>
    <message>
        <source>What pictures and films show on top. Default: none.</source>
        <translation>Vad som visas ovanpå bilder och filmer. Standard: none.</translation>
    </message>
    <message>
        <source>A title for the first seconds of a film.</source>
        <translation>En titel för filmens första sekunder.</translation>
    </message>
    <message>
        <source>Frames a second of a film. Default: 30.</source>
        <translation>Bilder per sekund i en film. Standard: 30.</translation>
    </message>
    <message>
        <source>Default: auto in the window, high elsewhere.</source>
        <translation>Standard: auto i fönstret, annars high.</translation>
    </message>
    <message>
        <source>A {z}/{x}/{y} tile source. Default: our own server.</source>
        <translation>En {z}/{x}/{y}-källa för kartrutor. Standard: egen server.</translation>
    </message>
    <message>
        <source>The attribution of that source.</source>
        <translation>Källhänvisningen för den källan.</translation>
    </message>
    <message>
        <source>Starts and watches this tile server.</source>
        <translation>Startar och övervakar denna kartserver.</translation>
    </message>
    <message>
        <source>How many tile textures are kept. Default: 256.</source>
        <translation>Antal kartrutetexturer som behålls. Standard: 256.</translation>
    </message>
    <message>
        <source>How far the ground reaches. Default: 12000.</source>
        <translation>Hur långt marken når. Standard: 12000.</translation>
    </message>
    <message>
        <source>Fetches ahead along the tour from a remote source too.</source>
        <translation>Förhämtar längs rundturen även från en fjärrkälla.</translation>
    </message>
    <message>
        <source>Elevation rasters or Terrarium tiles; several make a mosaic. Default: flat.</source>
        <translation>Höjdraster eller Terrarium-rutor; flera bildar en mosaik. Standard: platt.</translation>
    </message>
    <message>
        <source>Lets a tour or a raster file use the servers that it names.</source>
        <translation>Låter en rundtur eller rasterfil använda de servrar som den anger.</translation>
    </message>
    <message>
        <source>How much of each end of a recorded ride is never shown. Default: 200.</source>
        <translation>Hur mycket av varje ände av en inspelad tur som aldrig visas. Standard: 200.</translation>
    </message>
    <message>
        <source>The graphics card for pictures and films. Default: the discrete one.</source>
        <translation>Grafikkortet för bilder och filmer. Standard: det dedikerade.</translation>
    </message>
    <message>
        <source>Looks from here, M meters above the ground.</source>
        <translation>Tittar härifrån, M meter över marken.</translation>
    </message>
    <message>
        <source>What --eye looks at.</source>
        <translation>Det som --eye tittar på.</translation>
    </message>
    <message>
        <source>Center of the crop. Default: the town&apos;s heart.</source>
        <translation>Områdets mitt. Standard: ortens centrum.</translation>
    </message>
    <message>
        <source>The land beyond the crop. Default: on.</source>
        <translation>Landskapet utanför området. Standard: on.</translation>
    </message>
    <message>
        <source>Lists the vehicles and people near the target.</source>
        <translation>Listar fordon och människor nära blickpunkten.</translation>
    </message>
    <message>
        <source>How much traffic and how many people. Default: 0.5.</source>
        <translation>Hur mycket trafik och hur många människor. Standard: 0.5.</translation>
    </message>
    <message>
        <source>What the camera follows. Default: auto, which suits --travel.</source>
        <translation>Vad kameran följer. Standard: auto, som passar --travel.</translation>
    </message>
    <message>
        <source>The route ribbon. Default: on.</source>
        <translation>Ruttbandet. Standard: on.</translation>
    </message>
    <message>
        <source>Solar time, such as 2026-06-21T18:00, or clock time with an offset such as +02:00.</source>
        <translation>Soltid, som 2026-06-21T18:00, eller klockslag med en förskjutning som +02:00.</translation>
    </message>
    <message>
        <source>The sky, the light and the surfaces. Default: clear.</source>
        <translation>Himlen, ljuset och ytorna. Standard: clear.</translation>
    </message>
    <message>
        <source>Softens what is far from the target, at film quality. Default: off.</source>
        <translation>Gör det som är långt från målet oskarpt, i filmkvalitet. Standard: off.</translation>
    </message>
    <message>
        <source>The whole tour, a skyline cruise, the drive alone, or the best sights.</source>
        <translation>Hela turen, en rundflygning, bara körningen eller de bästa sevärdheterna.</translation>
    </message>
    <message>
        <source>Stretches the tour to this length.</source>
        <translation>Sträcker ut turen till den här längden.</translation>
    </message>
    <message>
        <source>Chooses what to show in this time, at a natural pace.</source>
        <translation>Väljer vad som visas på den här tiden, i naturlig takt.</translation>
    </message>
    <message>
        <source>A PNG or SVG picture for the top right corner.</source>
        <translation>En PNG- eller SVG-bild för övre högra hörnet.</translation>
    </message>
    <message>
        <source>The film&apos;s sound, trimmed and faded to it.</source>
        <translation>Filmens ljud, kortat och uttonat efter den.</translation>
    </message>
    <message>
        <source>Downloads a preset, LAT,LON, geo: URI or map link, or the land along a track.</source>
        <translation>Hämtar ett förval, LAT,LON, en geo:-URI, en kartlänk eller landet längs ett spår.</translation>
    </message>
    <message>
        <source>The route to drive, or GPX, FIT, TCX, KML or GeoJSON tracks. Default: scenic.</source>
        <translation>Rutten att köra, eller spår i GPX, FIT, TCX, KML eller GeoJSON. Standard: scenic.</translation>
    </message>
    <message>
        <source>Shows only this part of a ride, in meters from its start.</source>
        <translation>Visar bara denna del av en tur, i meter från starten.</translation>
    </message>
    <message>
        <source>Pictures to show where they were taken.</source>
        <translation>Bilder som visas där de togs.</translation>
    </message>
    <message>
        <source>Added to the times of photos, for a clock that was off.</source>
        <translation>Läggs till fotonas tider, om klockan gick fel.</translation>
    </message>
    <message>
        <source>The network to route on. Default: car, or with --camera follow the track&apos;s own.</source>
        <translation>Vägnätet för rutten. Standard: car, eller spårets eget med --camera follow.</translation>
    </message>
    <message>
        <source>Behind the vehicle, in its seat, or high over all of a ride. Default: chase.</source>
        <translation>Bakom fordonet, i dess säte eller högt över hela turen. Standard: chase.</translation>
    </message>
    <message>
        <source>What the route&apos;s colors show. Default: plain.</source>
        <translation>Vad ruttens färger visar. Standard: plain.</translation>
    </message>
    <message>
        <source>Of the figures in the picture. Default: the locale&apos;s.</source>
        <translation>För siffrorna i bilden. Standard: språkinställningens.</translation>
    </message>
    <message>
        <source>A house to circle, and to drive up to.</source>
        <translation>Ett hus att cirkla runt och köra fram till.</translation>
    </message>
    <message>
        <source>Colors the buildings by whether the map has this value. Default: off.</source>
        <translation>Färgar byggnaderna efter om kartan har detta värde. Standard: off.</translation>
    </message>
    <message>
        <source>Download a town, and tour it in the window</source>
        <translation>Hämta en stad och se den i fönstret</translation>
    </message>
    <message>
        <source>A film of your house</source>
        <translation>En film om ditt hus</translation>
    </message>
    <message>
        <source>A 45-second film of your town</source>
        <translation>En film på 45 sekunder om din stad</translation>
    </message>
    <message>
        <source>A ride as a film for a phone</source>
        <translation>En tur som film för mobilen</translation>
    </message>
    <message>
        <source>The houses that lack a height on the map</source>
        <translation>Husen som saknar höjd på kartan</translation>
    </message>
    <message>
        <source>The buildings within 500 m of the center</source>
        <translation>Byggnaderna inom 500 m från mitten</translation>
    </message>
    <message>
        <source>Where the camera is, halfway through the drive</source>
        <translation>Var kameran är halvvägs genom färden</translation>
    </message>
    <message>
        <source>The same for each second of the tour</source>
        <translation>Detsamma för varje sekund av turen</translation>
    </message>
    <message>
        <source>A street of the embedded town</source>
        <translation>En gata i den inbyggda staden</translation>
    </message>
    <message>
        <source>Your house from the street</source>
        <translation>Ditt hus från gatan</translation>
    </message>
    <message>
        <source>The best sights, with music</source>
        <translation>De bästa sevärdheterna, med musik</translation>
    </message>
    <message>
        <source>A ride in a town that you have as a file</source>
        <translation>En tur i en stad som du har som fil</translation>
    </message>
    <message>
        <source>A tour that you saved in the window</source>
        <translation>En tur som du sparade i fönstret</translation>
    </message>
    <message>
        <source>A model for Blender</source>
        <translation>En modell för Blender</translation>
    </message>
    <message>
        <source>A preset town</source>
        <translation>En förvald stad</translation>
    </message>
    <message>
        <source>The land along a ride</source>
        <translation>Landet längs en tur</translation>
    </message>
    <message>
        <source>Prints a film&apos;s progress as JSON lines, and none on stderr.</source>
        <translation>Skriver ut filmens förlopp som JSON-rader, och inget på stderr.</translation>
    </message>
    <message>
        <source>Prints the man page, or the completions for a shell.</source>
        <translation>Skriver ut manualsidan eller kompletteringarna för ett skal.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exempel</translation>
    </message>
    <message>
        <source>Usage: %1 [OPTIONS]</source>
        <translation>Användning: %1 [FLAGGOR]</translation>
    </message>
    <message>
        <source>Commands, each with its own --help</source>
        <translation>Kommandon, vart och ett med egen --help</translation>
    </message>
    <message>
        <source>Options of this command</source>
        <translation>Kommandots egna flaggor</translation>
    </message>
    <message>
        <source>FILE is OSM XML, PBF, Overpass JSON, a GIS file, a saved tour, or tracks. Without one, the embedded town is used.</source>
        <translation>FILE är OSM XML, PBF, Overpass-JSON, en GIS-fil, en sparad tur eller spår. Utan fil används den inbyggda staden.</translation>
    </message>
    <message>
        <source>Choose the town</source>
        <translation>Välj staden</translation>
    </message>
    <message>
        <source>Show a house, or what the map lacks</source>
        <translation>Visa ett hus, eller vad kartan saknar</translation>
    </message>
    <message>
        <source>Make a film</source>
        <translation>Gör en film</translation>
    </message>
    <message>
        <source>Size in pixels. Default: 720p.</source>
        <translation>Storlek i bildpunkter. Standard: 720p.</translation>
    </message>
    <message>
        <source>Film a ride</source>
        <translation>Filma en tur</translation>
    </message>
    <message>
        <source>Plan the drive</source>
        <translation>Planera färden</translation>
    </message>
    <message>
        <source>Set the light and the look</source>
        <translation>Ställ in ljus och utseende</translation>
    </message>
    <message>
        <source>Set up this machine</source>
        <translation>Ställ in den här datorn</translation>
    </message>
</context>
<context>
    <name>osm</name>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>Kan inte öppna %1: %2</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2 in line %3</source>
        <translation>%1 är inte giltig JSON: %2 på rad %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an http or https address.</source>
        <translation>”%1” är inte en http- eller https-adress.</translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2 MB.</source>
        <translation>%1 skickade mer än gränsen på %2 MB.</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 svarade inte i tid.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation>Kan inte nå %1: %2</translation>
    </message>
    <message>
        <source>The reply from %1 was cut off before its end: %2</source>
        <translation>Svaret från %1 bröts i förtid: %2</translation>
    </message>
    <message>
        <source>%1 has no color for “%2”.</source>
        <translation>%1 har ingen färg för ”%2”.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Kan inte skriva %1: %2</translation>
    </message>
    <message>
        <source>A download&apos;s radius must be above 0 and at most %1 m. For a larger area, open a regional extract instead.</source>
        <translation>Radien för en hämtning måste vara över 0 och högst %1 m. Öppna ett regionalt utdrag för större områden.</translation>
    </message>
    <message>
        <source>Only places within %1° of the equator can be downloaded.</source>
        <translation>Bara platser inom %1° från ekvatorn kan hämtas.</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation>Kan inte skriva i mappen %1.</translation>
    </message>
    <message>
        <source>The geocoder at %1 refused the search (HTTP status %2). Try later, or use another one.</source>
        <translation>Geokodaren på %1 avvisade sökningen (HTTP-status %2). Försök senare eller använd en annan.</translation>
    </message>
    <message>
        <source>The geocoder at %1 answered with HTTP status %2.</source>
        <translation>Geokodaren på %1 svarade med HTTP-status %2.</translation>
    </message>
    <message>
        <source>%1 did not answer like a Nominatim server.</source>
        <translation>%1 svarade inte som en Nominatim-server.</translation>
    </message>
    <message>
        <source>The server sent a web page or other text instead of map data (HTTP status %1). Check its address, or try later.</source>
        <translation>Servern skickade en webbsida eller annan text i stället för kartdata (HTTP-status %1). Kontrollera adressen eller försök senare.</translation>
    </message>
    <message>
        <source>The Overpass server rejected the query (HTTP status %1).</source>
        <translation>Overpass-servern avvisade frågan (HTTP-status %1).</translation>
    </message>
    <message>
        <source>The Overpass server does not accept requests from this program (HTTP status %1). Use another server.</source>
        <translation>Overpass-servern tar inte emot anrop från det här programmet (HTTP-status %1). Använd en annan server.</translation>
    </message>
    <message>
        <source>The Overpass server has had too many requests from this address (HTTP status %1). Wait at least 30 seconds, then try again.</source>
        <translation>Overpass-servern har fått för många anrop från den här adressen (HTTP-status %1). Vänta minst 30 sekunder och försök igen.</translation>
    </message>
    <message>
        <source>The Overpass server is too busy (HTTP status %1). Try again in a few minutes, or use another server.</source>
        <translation>Overpass-servern är överbelastad (HTTP-status %1). Försök igen om några minuter eller använd en annan server.</translation>
    </message>
    <message>
        <source>The Overpass server answered with HTTP status %1.</source>
        <translation>Overpass-servern svarade med HTTP-status %1.</translation>
    </message>
    <message>
        <source>%1 It says: %2</source>
        <translation>%1 Servern meddelar: %2</translation>
    </message>
    <message>
        <source>The Overpass server timed out or ran out of memory, so the download is incomplete. Try later, or with a smaller radius. It says: %1</source>
        <translation>Overpass-servern fick slut på tid eller minne, så hämtningen är ofullständig. Försök senare eller med en mindre radie. Servern meddelar: %1</translation>
    </message>
    <message>
        <source>The download is incomplete or damaged: %1</source>
        <translation>Hämtningen är ofullständig eller skadad: %1</translation>
    </message>
    <message>
        <source>The server has no map data there. Check that the latitude comes before the longitude.</source>
        <translation>Servern har inga kartdata där. Kontrollera att latituden står före longituden.</translation>
    </message>
    <message>
        <source>The link %1 holds no latitude and longitude. Show the place on openstreetmap.org and copy an address that has #map= in it.</source>
        <translation>Länken %1 saknar latitud och longitud. Visa platsen på openstreetmap.org och kopiera en adress som innehåller #map=.</translation>
    </message>
    <message>
        <source>%1 is out of range: the latitude comes first and lies within ±90, and the longitude within ±180.</source>
        <translation>%1 ligger utanför giltigt intervall: latituden står först och ligger inom ±90, longituden inom ±180.</translation>
    </message>
    <message>
        <source>A terrain URL must be http or https, with {z}, {x} and {y} in it: %1</source>
        <translation>En terräng-URL måste vara http eller https och innehålla {z}, {x} och {y}: %1</translation>
    </message>
    <message>
        <source>The town spans %1.</source>
        <translation>Staden omfattar %1.</translation>
    </message>
    <message>
        <source>%1 gives no heights for the town. %2 %3</source>
        <translation>%1 har inga höjder för staden. %2 %3</translation>
    </message>
    <message>
        <source>%1 covers only %2% of the town. The rest is filled in smoothly from the heights around it.</source>
        <translation>%1 täcker bara %2&#xa0;% av staden. Resten fylls i mjukt utifrån omgivande höjder.</translation>
    </message>
    <message>
        <source>The terrain file %1 does not exist.</source>
        <translation>Terrängfilen %1 finns inte.</translation>
    </message>
    <message>
        <source>Cannot read %1 as terrain. An SRTM file must be whole and keep its name, such as N42E001.hgt, which is all that tells its position.</source>
        <translation>Kan inte läsa %1 som terräng. En SRTM-fil måste vara hel och behålla sitt namn, till exempel N42E001.hgt, eftersom bara namnet anger dess läge.</translation>
    </message>
    <message>
        <source>Cannot read %1 as terrain: %2</source>
        <translation>Kan inte läsa %1 som terräng: %2</translation>
    </message>
    <message>
        <source>%1 does not say where on Earth it lies. Give it its coordinate system, for example with gdal_translate -a_srs.</source>
        <translation>%1 saknar uppgift om läge på jorden. Ange filens koordinatsystem, till exempel med gdal_translate -a_srs.</translation>
    </message>
    <message>
        <source>The raster lies outside its own coordinate system.</source>
        <translation>Rastret ligger utanför sitt eget koordinatsystem.</translation>
    </message>
    <message>
        <source>The raster spans %1.</source>
        <translation>Rastret omfattar %1.</translation>
    </message>
    <message>
        <source>latitude %1 to %2, longitude %3 to %4</source>
        <translation>latitud %1 till %2, longitud %3 till %4</translation>
    </message>
    <message>
        <source>%1 has no single layer of heights. Extract one with gdal_translate.</source>
        <translation>%1 har inget entydigt höjdlager. Extrahera ett med gdal_translate.</translation>
    </message>
    <message>
        <source>%1 holds colors, not heights.</source>
        <translation>%1 innehåller färger, inte höjder.</translation>
    </message>
    <message>
        <source>%1 gives its values in &quot;%2&quot;, which is not a known unit of height.</source>
        <translation>%1 anger sina värden i ”%2”, som inte är en känd höjdenhet.</translation>
    </message>
    <message>
        <source>Terrain: %1</source>
        <translation>Terräng: %1</translation>
    </message>
    <message>
        <source>The terrain tiles differ in size.</source>
        <translation>Terrängrutorna är olika stora.</translation>
    </message>
    <message>
        <source>The server has no tiles there.</source>
        <translation>Servern har inga rutor där.</translation>
    </message>
    <message>
        <source>Some terrain tiles could not be fetched, so the hills may lack detail. %1</source>
        <translation>Vissa terrängrutor kunde inte hämtas, så terrängen kan sakna detaljer. %1</translation>
    </message>
    <message>
        <source>%1 is not a Terrarium tile: a PNG or WebP of heights, 256 or 512 pixels wide.</source>
        <translation>%1 är inte en Terrarium-ruta: en PNG eller WebP med höjder, 256 eller 512 pixlar bred.</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2.</source>
        <translation>%1 svarade med HTTP-status %2.</translation>
    </message>
    <message>
        <source>Some of its nodes are not in the file</source>
        <translation>Några av noderna saknas i filen</translation>
    </message>
    <message>
        <source>Some of its members are not in the file</source>
        <translation>Några av medlemmarna saknas i filen</translation>
    </message>
    <message>
        <source>Its outline is not closed</source>
        <translation>Konturen är inte sluten</translation>
    </message>
    <message>
        <source>Its outline crosses itself and was repaired</source>
        <translation>Konturen korsar sig själv och har reparerats</translation>
    </message>
    <message>
        <source>It has no area or length</source>
        <translation>Objektet saknar yta och längd</translation>
    </message>
    <message>
        <source>A tag has an unusable value</source>
        <translation>En tagg har ett oanvändbart värde</translation>
    </message>
    <message>
        <source>Its roof could not be built and is drawn flat</source>
        <translation>Taket kunde inte byggas och ritas platt</translation>
    </message>
    <message>
        <source>It is unclear on which side of it the water lies</source>
        <translation>Det är oklart på vilken sida vattnet ligger</translation>
    </message>
    <message>
        <source>It repeats another building and is left out</source>
        <translation>Objektet är en dubblett av en annan byggnad och utelämnas</translation>
    </message>
    <message>
        <source>The download timed out and is incomplete (%1).</source>
        <translation>Hämtningen tog för lång tid och är ofullständig (%1).</translation>
    </message>
    <message>
        <source>The download failed and is incomplete (%1).</source>
        <translation>Hämtningen misslyckades och är ofullständig (%1).</translation>
    </message>
    <message>
        <source>The file is truncated: it ends in the middle of its data.</source>
        <translation>Filen är avkortad: den slutar mitt i sina data.</translation>
    </message>
    <message>
        <source>The file is damaged or truncated (%1).</source>
        <translation>Filen är skadad eller avkortad (%1).</translation>
    </message>
    <message>
        <source>The coordinates are not degrees, and the file names no usable coordinate system. Export it again as WGS 84 (EPSG:4326).</source>
        <translation>Koordinaterna är inte i grader, och filen anger inget användbart koordinatsystem. Exportera den igen som WGS 84 (EPSG:4326).</translation>
    </message>
    <message>
        <source>The area holds more than the limit of %L1 buildings. Choose a smaller radius or another center.</source>
        <translation>Området har fler byggnader än gränsen på %L1. Välj en mindre radie eller en annan mittpunkt.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Filen finns inte.</translation>
    </message>
    <message>
        <source>It is a folder or a pipe, not a file.</source>
        <translation>Det är en mapp eller en pipe, inte en fil.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Filen är tom.</translation>
    </message>
    <message>
        <source>The file is a web page, not OpenStreetMap data. Perhaps its download failed.</source>
        <translation>Filen är en webbsida, inte OpenStreetMap-data. Hämtningen kan ha misslyckats.</translation>
    </message>
    <message>
        <source>The position is not on Earth.</source>
        <translation>Positionen ligger inte på jorden.</translation>
    </message>
    <message>
        <source>There is nothing to show: every building and road in the file is marked as deleted.</source>
        <translation>Det finns inget att visa: alla byggnader och vägar i filen är markerade som borttagna.</translation>
    </message>
    <message>
        <source>There is nothing to show: the file has ways but not their nodes. Export it again with the nodes or with “out geom”.</source>
        <translation>Det finns inget att visa: filen har sträckor men inte deras noder. Exportera den igen med noderna eller med ”out geom”.</translation>
    </message>
    <message>
        <source>There is nothing to show: the file holds no buildings, roads or areas.</source>
        <translation>Det finns inget att visa: filen innehåller inga byggnader, vägar eller ytor.</translation>
    </message>
    <message>
        <source>There is nothing to show: the file holds no buildings, roads or areas near %1, %2.</source>
        <translation>Det finns inget att visa: filen innehåller inga byggnader, vägar eller ytor nära %1, %2.</translation>
    </message>
    <message>
        <source>The XML is damaged in line %1: %2</source>
        <translation>XML-koden är skadad på rad %1: %2</translation>
    </message>
    <message>
        <source>The file lists changes, not a map.</source>
        <translation>Filen innehåller ändringar, inte en karta.</translation>
    </message>
    <message>
        <source>The file is not OpenStreetMap data: it starts with &lt;%1&gt;.</source>
        <translation>Filen innehåller inte OpenStreetMap-data: den börjar med &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>“%1” is missing or is not a number.</source>
        <translation>”%1” saknas eller är inte ett tal.</translation>
    </message>
    <message>
        <source>the reply is not a PNG, JPEG or WebP image</source>
        <translation>svaret är inte en PNG-, JPEG- eller WebP-bild</translation>
    </message>
    <message>
        <source>the tile is larger than %1 pixels</source>
        <translation>kartrutan är större än %1 pixlar</translation>
    </message>
    <message>
        <source>no answer in time</source>
        <translation>inget svar i tid</translation>
    </message>
    <message>
        <source>the reply is too large</source>
        <translation>svaret är för stort</translation>
    </message>
    <message>
        <source>an unsafe redirect to %1</source>
        <translation>en osäker omdirigering till %1</translation>
    </message>
    <message>
        <source>The terrain would be fetched from %1, which tells that server where the town is. Nothing was sent. To agree, give --allow-network.</source>
        <translation>Terrängen skulle hämtas från %1, vilket talar om för servern var staden ligger. Ingenting skickades. Ange --allow-network för att godkänna det.</translation>
    </message>
    <message>
        <source>%1 redirects to %2, which is unsafe or never ends.</source>
        <translation>%1 omdirigerar till %2, vilket är osäkert eller aldrig tar slut.</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller radius or picture.</source>
        <translation>Minnet räcker inte. Prova en mindre radie eller bild.</translation>
    </message>
    <message>
        <source>A library failed without giving a cause.</source>
        <translation>Ett bibliotek misslyckades utan att ange någon orsak.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 times its size.</source>
        <translation>Uppackad överskrider den gränsen på %1 gånger sin storlek.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %L1 files.</source>
        <translation>Den innehåller fler än gränsen på %L1 filer.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %L1 MB for its format, once unpacked.</source>
        <translation>Uppackad är filen större än gränsen på %L1 MB för sitt format.</translation>
    </message>
    <message>
        <source>One value in the XML is longer than the limit of %1 MB.</source>
        <translation>Ett värde i XML-filen är längre än gränsen på %1 MB.</translation>
    </message>
    <message>
        <source>More than the limit of %L1 buildings lie on top of each other, at %2.</source>
        <translation>Vid %2 ligger fler än gränsen på %L1 byggnader ovanpå varandra.</translation>
    </message>
    <message>
        <source>The server is busy (HTTP %1). Trying again in %2 s…</source>
        <translation>Servern är upptagen (HTTP %1). Nytt försök om %2 s…</translation>
    </message>
    <message>
        <source>OpenStreetMap&apos;s servers have no terrain tiles: %1</source>
        <translation>OpenStreetMaps servrar har inga terrängrutor: %1</translation>
    </message>
    <message>
        <source>%1 has unmarked voids or spikes near the town. They are mended from the heights around them.</source>
        <translation>%1 har omärkta luckor eller spikar nära staden. De lagas utifrån höjderna runt omkring.</translation>
    </message>
    <message>
        <source>%1 brings several rasters of one place, %2 and %3. Give only the one with the heights.</source>
        <translation>%1 ger flera raster över samma plats, %2 och %3. Ange bara det med höjderna.</translation>
    </message>
    <message>
        <source>It holds no raster of heights.</source>
        <translation>Den innehåller inget höjdraster.</translation>
    </message>
    <message>
        <source>The zip file is damaged or empty.</source>
        <translation>Zip-filen är skadad eller tom.</translation>
    </message>
    <message>
        <source>%1 has heights near %L2, which cannot be meters. State their unit, for example with: gdal_edit -units cm FILE</source>
        <translation>%1 har höjder runt %L2, som inte kan vara meter. Ange deras enhet, till exempel med: gdal_edit -units cm FILE</translation>
    </message>
    <message>
        <source>%1 asks for a pause of %2 s.</source>
        <translation>%1 ber om en paus på %2 s.</translation>
    </message>
    <message>
        <source>Its shape is missing or malformed</source>
        <translation>Dess form saknas eller är felaktig</translation>
    </message>
    <message>
        <source>No column says what it is, such as “building” or “height”</source>
        <translation>Ingen kolumn anger vad det är, till exempel ”building” eller ”height”</translation>
    </message>
    <message>
        <source>It has more corners or rings than the limit, and is left out</source>
        <translation>Det har fler hörn eller ringar än gränsen och utelämnas</translation>
    </message>
    <message>
        <source>The edge of the file cuts it off</source>
        <translation>Filens kant skär av det</translation>
    </message>
    <message>
        <source>One object has more than the limit of %L1 tags.</source>
        <translation>Ett objekt har fler än gränsen på %L1 taggar.</translation>
    </message>
    <message>
        <source>Part of it is a web link, to %1. A map file must be complete in itself.</source>
        <translation>En del av den är en webblänk till %1. En kartfil måste vara komplett i sig.</translation>
    </message>
    <message>
        <source>One feature is larger than the limit of about %L1 corners. Simplify it, or leave it out.</source>
        <translation>Ett objekt är större än gränsen på ungefär %L1 hörn. Förenkla eller utelämna det.</translation>
    </message>
    <message>
        <source>There is nothing to show: no feature has an OpenStreetMap attribute such as “building” or “highway”, or a “height”.</source>
        <translation>Det finns inget att visa: inget objekt har ett OpenStreetMap-attribut som ”building” eller ”highway”, eller en ”height”.</translation>
    </message>
    <message>
        <source>The file is not OpenStreetMap data. TownTour reads OSM XML, PBF, Overpass JSON, GeoJSON, GeoPackage, shapefiles and the other vector formats of GDAL.</source>
        <translation>Filen är inte OpenStreetMap-data. TownTour läser OSM-XML, PBF, Overpass-JSON, GeoJSON, GeoPackage, shapefiler och GDAL:s övriga vektorformat.</translation>
    </message>
    <message>
        <source>The archive holds several files. Unpack the one with the town.</source>
        <translation>Arkivet innehåller flera filer. Packa upp den med staden.</translation>
    </message>
    <message>
        <source>Cut the town out first, for example with “osmium extract” or “ogr2ogr”.</source>
        <translation>Klipp ut staden först, till exempel med ”osmium extract” eller ”ogr2ogr”.</translation>
    </message>
    <message>
        <source>the API key in the URL is wrong or missing</source>
        <translation>API-nyckeln i URL:en är fel eller saknas</translation>
    </message>
    <message>
        <source>There is no room for it where it is mapped</source>
        <translation>Det finns ingen plats för det där det är karterat</translation>
    </message>
    <message>
        <source>It is indoors or underground, and is left out</source>
        <translation>Det ligger inomhus eller under jord och utelämnas</translation>
    </message>
    <message>
        <source>The ride needs more than the limit of %1 pieces of map, or about %2 km. Open a regional extract instead, such as one from download.geofabrik.de.</source>
        <translation>Turen kräver fler än gränsen på %1 kartbitar, ungefär %2 km. Öppna ett regionalt utdrag i stället, till exempel från download.geofabrik.de.</translation>
    </message>
    <message>
        <source>Piece %1 of %2…</source>
        <translation>Bit %1 av %2…</translation>
    </message>
    <message>
        <source>Piece %1 of %2: %3 The next attempt goes on from here.</source>
        <translation>Bit %1 av %2: %3 Nästa försök fortsätter härifrån.</translation>
    </message>
    <message>
        <source>%1 is not a building in this map.</source>
        <translation>%1 är ingen byggnad på den här kartan.</translation>
    </message>
    <message>
        <source>“%1” fits several houses. Add the town, or give the id:</source>
        <translation>”%1” passar flera hus. Lägg till orten, eller ange id:</translation>
    </message>
    <message>
        <source>The map has no address “%1”. The nearest matches are:</source>
        <translation>Kartan har ingen adress ”%1”. Närmast kommer:</translation>
    </message>
    <message>
        <source>The map has no address like “%1”. Give a street and a number, an id such as way/7, or LAT,LON.</source>
        <translation>Kartan har ingen adress som liknar ”%1”. Ange gata och nummer, ett id som way/7 eller LAT,LON.</translation>
    </message>
    <message>
        <source>Missing nodes</source>
        <translation>Saknade noder</translation>
    </message>
    <message>
        <source>Missing members</source>
        <translation>Saknade medlemmar</translation>
    </message>
    <message>
        <source>Open outlines</source>
        <translation>Öppna konturer</translation>
    </message>
    <message>
        <source>Crossed outlines</source>
        <translation>Korsade konturer</translation>
    </message>
    <message>
        <source>Empty shapes</source>
        <translation>Tomma former</translation>
    </message>
    <message>
        <source>Unusable tags</source>
        <translation>Oanvändbara taggar</translation>
    </message>
    <message>
        <source>Roofs drawn flat</source>
        <translation>Tak som ritas platta</translation>
    </message>
    <message>
        <source>Unclear shores</source>
        <translation>Oklara stränder</translation>
    </message>
    <message>
        <source>Mapped twice</source>
        <translation>Karterat två gånger</translation>
    </message>
    <message>
        <source>Unreadable shapes</source>
        <translation>Oläsliga former</translation>
    </message>
    <message>
        <source>Shapes of no kind</source>
        <translation>Former utan slag</translation>
    </message>
    <message>
        <source>Too complex</source>
        <translation>För komplext</translation>
    </message>
    <message>
        <source>No room</source>
        <translation>Ingen plats</translation>
    </message>
    <message>
        <source>Out of sight</source>
        <translation>Utom synhåll</translation>
    </message>
    <message>
        <source>Cut off by the edge of the file</source>
        <translation>Avskuret av filens kant</translation>
    </message>
</context>
<context>
    <name>osm::TileFetcher</name>
    <message>
        <source>The tile server %1 refuses this program (%2), so no more tiles are requested.</source>
        <translation>Kartservern %1 avvisar det här programmet (%2), så inga fler kartrutor begärs.</translation>
    </message>
    <message numerus="yes">
        <source>it asks for a pause of %n minute(s)</source>
        <translation>
            <numerusform>den ber om en paus på %n minut</numerusform>
            <numerusform>den ber om en paus på %n minuter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>places</name>
    <message>
        <source>Cathedral|church</source>
        <translation>Domkyrka|katedral|kyrka</translation>
    </message>
    <message>
        <source>Palace</source>
        <translation>Palats|slott</translation>
    </message>
    <message>
        <source>Castle|palace</source>
        <translation>Slott|borg</translation>
    </message>
    <message>
        <source>Town hall|city hall</source>
        <translation>Rådhus|stadshus|kommunhus</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>Museum</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Kyrka</translation>
    </message>
    <message>
        <source>Chapel|church</source>
        <translation>Kapell|kyrka</translation>
    </message>
    <message>
        <source>Mosque</source>
        <translation>Moské</translation>
    </message>
    <message>
        <source>Synagogue</source>
        <translation>Synagoga</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Place of worship</source>
        <translation>Gudstjänstlokal</translation>
    </message>
    <message>
        <source>Station|railway station|train station</source>
        <translation>Station|järnvägsstation|tågstation</translation>
    </message>
    <message>
        <source>Tram stop</source>
        <translation>Spårvagnshållplats|hållplats</translation>
    </message>
    <message>
        <source>Bus stop</source>
        <translation>Busshållplats|hållplats</translation>
    </message>
    <message>
        <source>Ferry</source>
        <translation>Färja</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Fyr</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torn</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Väderkvarn|kvarn</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Bro</translation>
    </message>
    <message>
        <source>Theater|theatre|opera</source>
        <translation>Teater|opera</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>Monument</translation>
    </message>
    <message>
        <source>Memorial|monument</source>
        <translation>Minnesmärke|monument</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>Ruin</translation>
    </message>
    <message>
        <source>City gate</source>
        <translation>Stadsport</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Kvadrat</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Marknad|torg</translation>
    </message>
    <message>
        <source>Park</source>
        <translation>Park</translation>
    </message>
    <message>
        <source>Garden|park</source>
        <translation>Trädgård|park</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Lekplats</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Stadion|arena</translation>
    </message>
    <message>
        <source>Sports center|sports centre</source>
        <translation>Idrottsanläggning|sporthall</translation>
    </message>
    <message>
        <source>Cemetery|graveyard</source>
        <translation>Kyrkogård|begravningsplats</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Strand|badplats</translation>
    </message>
    <message>
        <source>Peak|mountain|summit</source>
        <translation>Topp|berg</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>Utsiktsplats</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontän</translation>
    </message>
    <message>
        <source>University</source>
        <translation>Universitet|högskola</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Skola</translation>
    </message>
    <message>
        <source>Kindergarten|preschool</source>
        <translation>Förskola|dagis</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliotek</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Sjukhus</translation>
    </message>
    <message>
        <source>Pharmacy</source>
        <translation>Apotek</translation>
    </message>
    <message>
        <source>Cinema</source>
        <translation>Biograf</translation>
    </message>
    <message>
        <source>Hotel</source>
        <translation>Hotell</translation>
    </message>
    <message>
        <source>Restaurant</source>
        <translation>Restaurang</translation>
    </message>
    <message>
        <source>Café</source>
        <translation>Kafé|café</translation>
    </message>
    <message>
        <source>Pub|bar</source>
        <translation>Pub|bar</translation>
    </message>
    <message>
        <source>Supermarket|shop</source>
        <translation>Mataffär|affär|butik</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Butik|affär</translation>
    </message>
    <message>
        <source>Sight|attraction</source>
        <translation>Sevärdhet</translation>
    </message>
    <message>
        <source>Listed building</source>
        <translation>Byggnadsminne</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Byggnad</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Gata</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adress</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Plats</translation>
    </message>
</context>
<context>
    <name>tour</name>
    <message>
        <source>The town is closed to cars, so the route is on foot.</source>
        <translation>Staden är stängd för bilar, så rutten går till fots.</translation>
    </message>
    <message>
        <source>The town is closed to bikes, so the route is on foot.</source>
        <translation>Staden är stängd för cyklar, så rutten går till fots.</translation>
    </message>
    <message>
        <source>A route needs two or more points.</source>
        <translation>En rutt behöver minst två punkter.</translation>
    </message>
    <message>
        <source>Point %1 is unreachable: it lies outside the town.</source>
        <translation>Punkt %1 går inte att nå: den ligger utanför staden.</translation>
    </message>
    <message>
        <source>Point %1 is unreachable: no usable road is within %2 m of it.</source>
        <translation>Punkt %1 går inte att nå: ingen användbar väg finns inom %2 m.</translation>
    </message>
    <message>
        <source>Point %1 is unreachable: no legal route leads there from point %2.</source>
        <translation>Punkt %1 går inte att nå: ingen tillåten rutt leder dit från punkt %2.</translation>
    </message>
    <message>
        <source>The route&apos;s points are all at one place on the road.</source>
        <translation>Ruttens alla punkter ligger på samma ställe på vägen.</translation>
    </message>
    <message>
        <source>The track never moves from one place.</source>
        <translation>Spåret rör sig aldrig från samma ställe.</translation>
    </message>
    <message>
        <source>The track lies wholly outside the town.</source>
        <translation>Spåret ligger helt utanför staden.</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>filen är tom</translation>
    </message>
    <message>
        <source>the file is cut short at line %1</source>
        <translation>filen är avkortad på rad %1</translation>
    </message>
    <message>
        <source>it has no track or route of two or more points</source>
        <translation>filen saknar spår eller rutt med minst två punkter</translation>
    </message>
    <message>
        <source>Cannot read the track %1: %2</source>
        <translation>Kan inte läsa spåret %1: %2</translation>
    </message>
    <message>
        <source>line %1 has %2=&quot;%3&quot;, which is not a number of degrees from -%4 to %4</source>
        <translation>rad %1 har %2=&quot;%3&quot;, som inte är ett gradtal från -%4 till %4</translation>
    </message>
    <message numerus="yes">
        <source>The recording has %n gap(s), the first after %1 m. A gap is drawn dashed, since the way across it is a guess.</source>
        <translation>
            <numerusform>Inspelningen har %n lucka, efter %1 m. En lucka ritas streckad, eftersom vägen över den är en gissning.</numerusform>
            <numerusform>Inspelningen har %n luckor, den första efter %1 m. En lucka ritas streckad, eftersom vägen över den är en gissning.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n fix(es) with no position.</source>
        <translation>
            <numerusform>%n punkt utan position togs bort.</numerusform>
            <numerusform>%n punkter utan position togs bort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n fix(es) that the track has twice.</source>
        <translation>
            <numerusform>%n dubbel punkt togs bort.</numerusform>
            <numerusform>%n dubbla punkter togs bort.</numerusform>
        </translation>
    </message>
    <message>
        <source>The parts of the track were put in the order of their times.</source>
        <translation>Spårets delar ordnades efter sina tider.</translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n fix(es) that no rider could have reached.</source>
        <translation>
            <numerusform>%n punkt som ingen hade kunnat nå togs bort.</numerusform>
            <numerusform>%n punkter som ingen hade kunnat nå togs bort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n fix(es) that drift around during a stop.</source>
        <translation>
            <numerusform>%n punkt som driver omkring under ett stopp togs bort.</numerusform>
            <numerusform>%n punkter som driver omkring under ett stopp togs bort.</numerusform>
        </translation>
    </message>
    <message>
        <source>reading FIT files needs gpsbabel, which is not on the PATH</source>
        <translation>för att läsa FIT-filer behövs gpsbabel, som inte finns i PATH</translation>
    </message>
    <message>
        <source>the FIT file is damaged</source>
        <translation>FIT-filen är skadad</translation>
    </message>
    <message>
        <source>The FIT file is damaged or cut short, so the ride may end early.</source>
        <translation>FIT-filen är skadad eller avkortad, så turen kan sluta för tidigt.</translation>
    </message>
    <message>
        <source>its coordinates are not pairs of longitude and latitude in degrees</source>
        <translation>dess koordinater är inte par av longitud och latitud i grader</translation>
    </message>
    <message>
        <source>it is not valid JSON: %1 at byte %2</source>
        <translation>det är inte giltig JSON: %1 vid byte %2</translation>
    </message>
    <message>
        <source>the archive holds several files; unpack the one with the ride</source>
        <translation>arkivet innehåller flera filer; packa upp den med turen</translation>
    </message>
    <message>
        <source>it is not GPX, FIT, TCX, KML or GeoJSON</source>
        <translation>det är inte GPX, FIT, TCX, KML eller GeoJSON</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 points</source>
        <translation>det har fler än gränsen på %L1 punkter</translation>
    </message>
    <message>
        <source>it is not a track: it starts with &lt;%1&gt;</source>
        <translation>det är inget spår: filen börjar med &lt;%1&gt;</translation>
    </message>
    <message>
        <source>it is not valid XML at line %1: %2</source>
        <translation>det är inte giltig XML på rad %1: %2</translation>
    </message>
    <message>
        <source>The route is longer than the limit of %1 km.</source>
        <translation>Rutten är längre än gränsen på %1 km.</translation>
    </message>
    <message>
        <source>The track is %1 km long, so it was cut to the limit of %2 km.</source>
        <translation>Spåret är %1 km långt och har kortats till gränsen på %2 km.</translation>
    </message>
    <message>
        <source>The map ends, so %L1 km of the ride cross bare terrain. A larger map file would show them.</source>
        <translation>Kartan tar slut, så %L1 km av turen går över tom terräng. En större kartfil skulle visa dem.</translation>
    </message>
    <message>
        <source>Key %1 is more than %2 km from the one before.</source>
        <translation>Nyckelbild %1 ligger mer än %2 km från den föregående.</translation>
    </message>
    <message>
        <source>%1 is more than %2 km from the town. Is the latitude first?</source>
        <translation>%1 ligger mer än %2 km från orten. Står latituden först?</translation>
    </message>
    <message>
        <source>The route ends at %1 m.</source>
        <translation>Rutten slutar vid %1 m.</translation>
    </message>
    <message>
        <source>It must lie beyond the drive&apos;s start, at %1 m.</source>
        <translation>Värdet måste ligga bortom körningens början, vid %1 m.</translation>
    </message>
    <message>
        <source>The pauses alone take %1 s.</source>
        <translation>Bara pauserna tar %1 s.</translation>
    </message>
    <message>
        <source>%1 is not in the town.</source>
        <translation>%1 finns inte på orten.</translation>
    </message>
    <message>
        <source>Shot %1, &quot;%2&quot;: %3</source>
        <translation>Tagning %1, &quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>A flight needs a shot of another kind before it and after it.</source>
        <translation>En flygning behöver en tagning av annat slag före och efter sig.</translation>
    </message>
    <message>
        <source>The tracks together have more than the limit of %L1 points.</source>
        <translation>Spåren har tillsammans fler än gränsen på %L1 punkter.</translation>
    </message>
    <message>
        <source>The house&apos;s street cannot be driven, so the route is on foot.</source>
        <translation>Husets gata går inte att köra på, så rutten går till fots.</translation>
    </message>
</context>
</TS>
