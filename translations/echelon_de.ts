<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>BattleText</name>
    <message>
        <source>Stand Off</source>
        <translation>Abstand halten</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Flucht</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>Eskorte</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>Strike Through</source>
        <translation>Durchstoß</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Rammen</translation>
    </message>
    <message>
        <source>Guard Base</source>
        <translation>Basis schützen</translation>
    </message>
    <message>
        <source>Point Blank</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Avoid Base</source>
        <translation>Basis meiden</translation>
    </message>
    <message>
        <source>Return Home</source>
        <translation>Heimkehr</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Treiben</translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation>Aggressiv</translation>
    </message>
    <message>
        <source>Stand off</source>
        <translation>Abstand halten</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>Stand at all costs</source>
        <translation>Um jeden Preis standhalten</translation>
    </message>
    <message>
        <source>Strike through</source>
        <translation>Durchstoßen</translation>
    </message>
    <message>
        <source>Guard base</source>
        <translation>Basis schützen</translation>
    </message>
    <message>
        <source>Avoid base</source>
        <translation>Basis meiden</translation>
    </message>
    <message>
        <source>Fleet member</source>
        <translation>Flottenmitglied</translation>
    </message>
    <message>
        <source>Attack dangerous first</source>
        <translation>Gefährliche zuerst angreifen</translation>
    </message>
    <message>
        <source>Attack bases</source>
        <translation>Basen angreifen</translation>
    </message>
    <message>
        <source>Fire at the escorted&apos;s targets</source>
        <translation>Auf Ziele des eskortierten Schiffs feuern</translation>
    </message>
    <message>
        <source>Fly at the escorted&apos;s targets</source>
        <translation>Ziele des eskortierten Schiffs anfliegen</translation>
    </message>
    <message>
        <source>Fly at what it fires at</source>
        <translation>Beschossenes Ziel anfliegen</translation>
    </message>
    <message>
        <source>Quick strike</source>
        <translation>Blitzangriff</translation>
    </message>
    <message>
        <source>Close to point blank</source>
        <translation>In den Nahkampf gehen</translation>
    </message>
    <message>
        <source>Return home</source>
        <translation>Heimkehren</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Eng</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Starr</translation>
    </message>
    <message>
        <source>Hull speed</source>
        <translation>Rumpftempo</translation>
    </message>
    <message>
        <source>Mass in kT</source>
        <translation>Masse in kT</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Triebwerke</translation>
    </message>
    <message>
        <source>Engine energy</source>
        <translation>Triebwerksenergie</translation>
    </message>
    <message>
        <source>Generators</source>
        <translation>Generatoren</translation>
    </message>
    <message>
        <source>Generator energy</source>
        <translation>Generatorenergie</translation>
    </message>
    <message>
        <source>Evasive bonus</source>
        <translation>Ausweichbonus</translation>
    </message>
    <message>
        <source>Attack bonus</source>
        <translation>Angriffsbonus</translation>
    </message>
    <message>
        <source>Engine damage, %</source>
        <translation>Triebwerksschaden, %</translation>
    </message>
    <message>
        <source>System damage, %</source>
        <translation>Systemschaden, %</translation>
    </message>
    <message>
        <source>Unnamed scenario</source>
        <translation>Unbenanntes Szenario</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>#%1 %2</source>
        <translation>#%1 %2</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Wechsel zu %1</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Clear the target</source>
        <translation>Ziel aufheben</translation>
    </message>
    <message>
        <source>Formation on or off</source>
        <translation>Formation an oder aus</translation>
    </message>
    <message>
        <source>Fly a route</source>
        <translation>Route fliegen</translation>
    </message>
    <message>
        <source>Steer by hand</source>
        <translation>Von Hand steuern</translation>
    </message>
    <message>
        <source>its next target</source>
        <translation>seinem nächsten Ziel</translation>
    </message>
    <message>
        <source>the fighters of %1</source>
        <translation>den Jägern von %1</translation>
    </message>
    <message>
        <source>Its own pilot flees, because it has orders to retreat.</source>
        <translation>Sein Pilot flieht, weil er Rückzugsbefehl hat.</translation>
    </message>
    <message>
        <source>Its own pilot flees, because it is low on ammunition.</source>
        <translation>Sein Pilot flieht, weil die Munition knapp ist.</translation>
    </message>
    <message>
        <source>Its own pilot flees, because it is badly damaged.</source>
        <translation>Sein Pilot flieht, weil das Schiff schwer beschädigt ist.</translation>
    </message>
    <message>
        <source>Its own pilot stands off from %1.</source>
        <translation>Sein Pilot hält Abstand zu %1.</translation>
    </message>
    <message>
        <source>Its own pilot circles %1, which leads its fleet.</source>
        <translation>Sein Pilot kreist bei %1, dem Führungsschiff seiner Flotte.</translation>
    </message>
    <message>
        <source>Its own pilot idles, because it has no target.</source>
        <translation>Sein Pilot wartet, weil er kein Ziel hat.</translation>
    </message>
    <message>
        <source>Its own pilot idles, and is not closing on %1.</source>
        <translation>Sein Pilot wartet und nähert sich %1 nicht.</translation>
    </message>
    <message>
        <source>Its own pilot runs in to fire a salvo at %1.</source>
        <translation>Sein Pilot nähert sich %1 für eine Salve.</translation>
    </message>
    <message>
        <source>Its own pilot keeps away until its next strike.</source>
        <translation>Sein Pilot bleibt bis zum nächsten Angriff auf Abstand.</translation>
    </message>
    <message>
        <source>Its own pilot runs in to ram %1.</source>
        <translation>Sein Pilot nähert sich %1 auf Rammkurs.</translation>
    </message>
    <message>
        <source>Its own pilot peels off before its next ram.</source>
        <translation>Sein Pilot dreht vor dem nächsten Rammstoß ab.</translation>
    </message>
    <message>
        <source>Its own pilot guards the base.</source>
        <translation>Sein Pilot schützt die Basis.</translation>
    </message>
    <message>
        <source>Its own pilot closes to point blank on %1.</source>
        <translation>Sein Pilot geht mit %1 in den Nahkampf.</translation>
    </message>
    <message>
        <source>Its own pilot returns to re-arm.</source>
        <translation>Sein Pilot kehrt zum Aufmunitionieren zurück.</translation>
    </message>
    <message>
        <source>Its own pilot can only drift, because it has no working engines.</source>
        <translation>Sein Pilot kann nur treiben, weil kein Triebwerk mehr läuft.</translation>
    </message>
    <message>
        <source>a missing enemy</source>
        <translation>ein fehlender Gegner</translation>
    </message>
    <message>
        <source>Its own pilot goes round an enemy base that is in its way.</source>
        <translation>Sein Pilot umfliegt eine feindliche Basis, die im Weg liegt.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Closes in and fights at the range of its guns.</source>
        <translation>Geht heran und kämpft auf Reichweite seiner Geschütze.</translation>
    </message>
    <message>
        <source>Keeps its stand-off range, and circles its target.</source>
        <translation>Hält seinen Kampfabstand und umkreist sein Ziel.</translation>
    </message>
    <message>
        <source>Flees from the start.</source>
        <translation>Flieht von Anfang an.</translation>
    </message>
    <message>
        <source>Never flees, however badly it is hurt.</source>
        <translation>Flieht nie, wie schwer es auch getroffen ist.</translation>
    </message>
    <message>
        <source>Runs in, fires one salvo, and keeps away until the next.</source>
        <translation>Stößt vor, feuert eine Salve und hält bis zur nächsten Abstand.</translation>
    </message>
    <message>
        <source>Flies into its target, peels off, and does it again.</source>
        <translation>Rammt sein Ziel, dreht ab und tut es wieder.</translation>
    </message>
    <message>
        <source>Stays by a base of its own side, between it and the enemy.</source>
        <translation>Bleibt bei einer eigenen Basis, zwischen ihr und dem Gegner.</translation>
    </message>
    <message>
        <source>Goes round enemy bases, and never flies at one.</source>
        <translation>Umfliegt gegnerische Basen und fliegt nie eine an.</translation>
    </message>
    <message>
        <source>Circles its escort target, if that ship has this option too.</source>
        <translation>Umkreist sein Eskortziel, wenn auch dieses die Option hat.</translation>
    </message>
    <message>
        <source>Flies at the largest enemy, and not the nearest.</source>
        <translation>Fliegt den größten Gegner an, nicht den nächsten.</translation>
    </message>
    <message>
        <source>Flies at bases before any ship.</source>
        <translation>Fliegt Basen vor jedem Schiff an.</translation>
    </message>
    <message>
        <source>Fires at whatever the ship that it escorts fires at.</source>
        <translation>Feuert auf das, worauf das eskortierte Schiff feuert.</translation>
    </message>
    <message>
        <source>Flies at whatever the ship that it escorts flies at.</source>
        <translation>Fliegt an, was das eskortierte Schiff anfliegt.</translation>
    </message>
    <message>
        <source>Flies at whatever the ship that it escorts fires at.</source>
        <translation>Fliegt an, worauf das eskortierte Schiff feuert.</translation>
    </message>
    <message>
        <source>They run in, fire one salvo, and keep away until the next.</source>
        <translation>Sie stoßen vor, feuern eine Salve und halten bis zur nächsten Abstand.</translation>
    </message>
    <message>
        <source>They circle just off their target&apos;s hull.</source>
        <translation>Sie kreisen dicht am Rumpf ihres Ziels.</translation>
    </message>
    <message>
        <source>They dock to re-arm when their missiles are spent.</source>
        <translation>Sie landen zum Nachladen, wenn ihre Raketen verschossen sind.</translation>
    </message>
</context>
<context>
    <name>BreachText</name>
    <message>
        <source>wing %1, %2</source>
        <translation>Staffel %1, %2</translation>
    </message>
    <message>
        <source>scenario %1, cue %2</source>
        <translation>Szenario %1, Ereignis %2</translation>
    </message>
    <message>
        <source>scenario %1</source>
        <translation>Szenario %1</translation>
    </message>
    <message>
        <source>escort group %1</source>
        <translation>Eskortgruppe %1</translation>
    </message>
    <message>
        <source>fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>%1 is a second flagship; a fleet has at most one.</source>
        <translation>%1 ist ein zweites Flaggschiff; eine Flotte hat höchstens eines.</translation>
    </message>
    <message>
        <source>This cell holds more than one slot.</source>
        <translation>Dieses Feld enthält mehr als einen Slot.</translation>
    </message>
    <message>
        <source>This slot names neither a ship nor a class.</source>
        <translation>Dieser Slot nennt weder ein Schiff noch eine Klasse.</translation>
    </message>
    <message>
        <source>The slot of %1 also names a class; it takes one or the other.</source>
        <translation>Der Slot von %1 nennt auch eine Klasse; es geht nur eines von beiden.</translation>
    </message>
    <message>
        <source>%1 is in this wing more than once.</source>
        <translation>%1 ist mehrfach in dieser Staffel.</translation>
    </message>
    <message>
        <source>This is a second admiral; a wing has at most one.</source>
        <translation>Das ist ein zweiter Admiral; eine Staffel hat höchstens einen.</translation>
    </message>
    <message>
        <source>The admiral must be a named ship.</source>
        <translation>Der Admiral muss ein bestimmtes Schiff sein.</translation>
    </message>
    <message>
        <source>%1 has more than %2 escorts.</source>
        <translation>%1 hat mehr als %2 Eskorten.</translation>
    </message>
    <message>
        <source>An escort must be a named ship; a class here crashes the game.</source>
        <translation>Eine Eskorte muss ein bestimmtes Schiff sein; eine Klasse bringt hier das Spiel zum Absturz.</translation>
    </message>
    <message>
        <source>%1 is in both a wing and an escort group; a ship can be in only one of the two.</source>
        <translation>%1 ist in einer Staffel und in einer Eskortgruppe; es geht nur eines von beiden.</translation>
    </message>
    <message>
        <source>%1 is named more than once among the escort groups.</source>
        <translation>%1 kommt in den Eskortgruppen mehrfach vor.</translation>
    </message>
    <message>
        <source>The fleet has no ship with the id &quot;%1&quot;.</source>
        <translation>Die Flotte hat kein Schiff mit der ID „%1“.</translation>
    </message>
    <message>
        <source>There is no flagship, and no admiral in the starting wing, so the mod will steer no one.</source>
        <translation>Es gibt kein Flaggschiff und keinen Admiral in der Startstaffel, also steuert die Mod niemanden.</translation>
    </message>
    <message>
        <source>%1 is the flagship, so it flies at the grid&apos;s centre and this slot does nothing.</source>
        <translation>%1 ist das Flaggschiff und fliegt in der Rastermitte; dieser Slot bewirkt nichts.</translation>
    </message>
    <message>
        <source>Neither the fleet nor the scenario has a ship with the id &quot;%1&quot;, so it is ignored.</source>
        <translation>Weder Flotte noch Szenario haben ein Schiff mit der ID „%1“; es wird ignoriert.</translation>
    </message>
    <message>
        <source>More than one ship has the id &quot;%1&quot;; plans and targets go to the first.</source>
        <translation>Mehrere Schiffe haben die ID „%1“; Pläne und Ziele gelten für das erste.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but must be from %3 to %4; the run uses the nearer of those.</source>
        <translation>„%1“ ist %2, muss aber zwischen %3 und %4 liegen; der Flug nimmt die nähere Grenze.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of %2 is %3, but must be from %4 to %5; the run uses the nearer of those.</source>
        <translation>„%1“ von %2 ist %3, muss aber zwischen %4 und %5 liegen; der Flug nimmt die nähere Grenze.</translation>
    </message>
    <message>
        <source>This group names no ship to escort.</source>
        <translation>Diese Gruppe nennt kein Schiff, das eskortiert wird.</translation>
    </message>
    <message>
        <source>This calls an enemy that the scenario lacks, so it clears the target.</source>
        <translation>Der angesagte Gegner fehlt im Szenario, also wird das Ziel aufgehoben.</translation>
    </message>
    <message>
        <source>The plan of %1 has two options that exclude each other.</source>
        <translation>Der Plan von %1 hat zwei Optionen, die einander ausschließen.</translation>
    </message>
</context>
<context>
    <name>Bridge</name>
    <message>
        <source>Install Deep Battle Formations, and enable it in the game&apos;s launcher.</source>
        <translation>Installiere Deep Battle Formations und aktiviere die Mod im Launcher des Spiels.</translation>
    </message>
    <message>
        <source>Restart the game for the new spacing, which holds for all your campaigns.</source>
        <translation>Starte das Spiel für die neuen Abstände neu; sie gelten für alle deine Kampagnen.</translation>
    </message>
    <message>
        <source>Turn formations on in the mod&apos;s LunaLib settings.</source>
        <translation>Schalte Formationen in den LunaLib-Einstellungen der Mod ein.</translation>
    </message>
    <message>
        <source>cannot be removed: %1</source>
        <translation>lässt sich nicht entfernen: %1</translation>
    </message>
    <message>
        <source>the design&apos;s campaign is not saved here</source>
        <translation>die Kampagne des Entwurfs ist hier nicht gespeichert</translation>
    </message>
    <message>
        <source>the design names ships that are from no campaign saved here</source>
        <translation>der Entwurf nennt Schiffe, die aus keiner hier gespeicherten Kampagne stammen</translation>
    </message>
    <message>
        <source>the design belongs to no campaign, and would fit those of %1</source>
        <translation>der Entwurf gehört zu keiner Kampagne und würde zu denen von %1 passen</translation>
    </message>
    <message>
        <source>the campaign has wings or escorts that the design has not seen</source>
        <translation>die Kampagne hat Staffeln oder Eskorten, die der Entwurf nicht kennt</translation>
    </message>
    <message>
        <source>the game&apos;s spacing is %1 by %2, which the design has not seen</source>
        <translation>die Abstände im Spiel sind %1 × %2, was der Entwurf nicht kennt</translation>
    </message>
    <message>
        <source>Restart the game, and enable Echelon Bridge under Mods in its launcher. This is needed only once.</source>
        <translation>Starte das Spiel neu und aktiviere Echelon Bridge im Launcher unter „Mods“. Das ist nur einmal nötig.</translation>
    </message>
    <message>
        <source>Restart the game, so that it loads the new Echelon Bridge.</source>
        <translation>Starte das Spiel neu, damit es die neue Echelon Bridge lädt.</translation>
    </message>
    <message>
        <source>A send to another campaign had not arrived yet, and this one has taken its place. Send that design again later.</source>
        <translation>Eine Sendung an eine andere Kampagne war noch nicht angekommen und wurde durch diese ersetzt. Sende jenen Entwurf später noch einmal.</translation>
    </message>
    <message>
        <source>the design breaks a rule of the mod; fix its errors first</source>
        <translation>der Entwurf verletzt eine Regel der Mod; behebe zuerst seine Fehler</translation>
    </message>
    <message>
        <source>the game&apos;s mods and saves folders are not set</source>
        <translation>die Ordner für Mods und Spielstände sind nicht festgelegt</translation>
    </message>
</context>
<context>
    <name>BuiltIn</name>
    <message>
        <source>Raiders</source>
        <translation>Plünderer</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Carrier Group</source>
        <translation>Trägerverband</translation>
    </message>
    <message>
        <source>Battle Fleet</source>
        <translation>Schlachtflotte</translation>
    </message>
</context>
<context>
    <name>CampaignImport</name>
    <message>
        <source>left out, as an earlier ship has the id &quot;%1&quot;</source>
        <translation>ausgelassen, da schon ein früheres Schiff die ID „%1“ hat</translation>
    </message>
    <message>
        <source>the hull &quot;%1&quot; is not in the catalog, so a stand-in with guessed figures takes its place</source>
        <translation>der Rumpf „%1“ steht nicht im Katalog; ein Platzhalter mit geschätzten Werten ersetzt ihn</translation>
    </message>
    <message>
        <source>these weapons are not in the catalog, and are left out: %1</source>
        <translation>diese Waffen stehen nicht im Katalog und werden ausgelassen: %1</translation>
    </message>
</context>
<context>
    <name>CampaignReader</name>
    <message>
        <source>the player&apos;s fleet is missing or empty; is this a campaign save?</source>
        <translation>die Spielerflotte fehlt oder ist leer; ist das ein Kampagnen-Spielstand?</translation>
    </message>
    <message>
        <source>it has %1 ships, over the limit of %2</source>
        <translation>sie hat %1 Schiffe, erlaubt sind höchstens %2</translation>
    </message>
    <message>
        <source>ship %1 is missing or has no id</source>
        <translation>Schiff %1 fehlt oder hat keine ID</translation>
    </message>
    <message>
        <source>the unknown value &quot;%1&quot; is left out</source>
        <translation>der unbekannte Wert „%1“ wird ausgelassen</translation>
    </message>
    <message>
        <source>%1; its backup, %2, was read instead, and is one save older</source>
        <translation>%1; stattdessen wurde die Sicherung %2 gelesen, die einen Spielstand älter ist</translation>
    </message>
</context>
<context>
    <name>CatalogLoader</name>
    <message>
        <source>skipped, as no readable spec file has this id</source>
        <translation>übersprungen, da keine lesbare Definitionsdatei diese ID hat</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; leaves the game&apos;s folders</source>
        <translation>der Pfad „%1“ führt aus den Spielordnern heraus</translation>
    </message>
    <message>
        <source>the skin is skipped, as its base &quot;%1&quot; leads into a loop of skins</source>
        <translation>der Skin wird übersprungen, da seine Basis „%1“ in eine Schleife von Skins führt</translation>
    </message>
    <message>
        <source>the skin is skipped, as its base &quot;%1&quot; is missing</source>
        <translation>der Skin wird übersprungen, da seine Basis „%1“ fehlt</translation>
    </message>
    <message>
        <source>the game&apos;s core data was not found, so only mods are read</source>
        <translation>die Kerndaten des Spiels wurden nicht gefunden, daher werden nur Mods gelesen</translation>
    </message>
</context>
<context>
    <name>ClipExport</name>
    <message>
        <source>the frames could not be encoded</source>
        <translation>die Einzelbilder ließen sich nicht kodieren</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Hulls: %1</source>
        <translation>Rümpfe: %1</translation>
    </message>
    <message>
        <source>Weapons: %1</source>
        <translation>Waffen: %1</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>Reichweite %1</translation>
    </message>
    <message>
        <source>give either --game DIR or --mod DIR</source>
        <translation>gib entweder --game DIR oder --mod DIR an</translation>
    </message>
    <message>
        <source>List the hulls and weapons of the game and its enabled mods</source>
        <translation>Rümpfe und Waffen des Spiels und seiner aktiven Mods auflisten</translation>
    </message>
    <message>
        <source>Read this one mod alone</source>
        <translation>Nur diese eine Mod lesen</translation>
    </message>
    <message>
        <source>the value cannot be empty</source>
        <translation>der Wert darf nicht leer sein</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2, but found &quot;%3&quot;</source>
        <translation>Zahl von %1 bis %2 erwartet, aber „%3“ gefunden</translation>
    </message>
    <message>
        <source>expected a whole number from 0 up, but found &quot;%1&quot;</source>
        <translation>ganze Zahl ab 0 erwartet, aber „%1“ gefunden</translation>
    </message>
    <message>
        <source>The same seed gives the same result (default %1)</source>
        <translation>Derselbe Seed liefert dasselbe Ergebnis (Standard: %1)</translation>
    </message>
    <message>
        <source>released (default) or documented</source>
        <translation>released (Standard) oder documented</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Das Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>expected one of %1, but found &quot;%2&quot;</source>
        <translation>eines von %1 erwartet, aber „%2“ gefunden</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>a switch needs two wings that hold slots</source>
        <translation>ein Wechsel braucht zwei Staffeln mit Slots</translation>
    </message>
    <message>
        <source>no flagship or admiral leads wing %1</source>
        <translation>weder Flaggschiff noch Admiral führt Staffel %1</translation>
    </message>
    <message>
        <source>give --to DIR to write the files, or --game DIR to install them</source>
        <translation>gib --to DIR an, um die Dateien zu schreiben, oder --game DIR, um sie zu installieren</translation>
    </message>
    <message>
        <source>Write a design&apos;s config files and the bridge mod, or install them</source>
        <translation>Konfigurationsdateien eines Entwurfs und die Bridge-Mod schreiben oder installieren</translation>
    </message>
    <message>
        <source>The design</source>
        <translation>Der Entwurf</translation>
    </message>
    <message>
        <source>The folder to write into, laid out as the game&apos;s</source>
        <translation>Der Zielordner, aufgebaut wie der des Spiels</translation>
    </message>
    <message>
        <source>Add --game DIR to get the ships&apos; real sizes, figures and weapons.</source>
        <translation>Mit --game DIR bekommst du die echten Größen, Werte und Waffen der Schiffe.</translation>
    </message>
    <message>
        <source>no ship of this fleet takes its slots</source>
        <translation>kein Schiff dieser Flotte übernimmt seine Slots</translation>
    </message>
    <message>
        <source>is part of the save, which Echelon never writes to</source>
        <translation>gehört zum Spielstand, in den Echelon nie schreibt</translation>
    </message>
    <message>
        <source>%1: ships %2, wings %3, escort groups %4</source>
        <translation>%1: Schiffe %2, Staffeln %3, Eskortgruppen %4</translation>
    </message>
    <message>
        <source>Make a design from a save&apos;s fleet, wings and escorts</source>
        <translation>Einen Entwurf aus Flotte, Staffeln und Eskorten eines Spielstands erstellen</translation>
    </message>
    <message>
        <source>A save&apos;s folder, campaign.xml or campaign.zip</source>
        <translation>Ordner, campaign.xml oder campaign.zip eines Spielstands</translation>
    </message>
    <message>
        <source>The design to write</source>
        <translation>Der zu schreibende Entwurf</translation>
    </message>
    <message>
        <source>Keep this design&apos;s wings and escorts, and put the save&apos;s ships in them</source>
        <translation>Staffeln und Eskorten dieses Entwurfs behalten und mit den Schiffen des Spielstands besetzen</translation>
    </message>
    <message>
        <source>The folder that Starsector is installed in</source>
        <translation>Der Ordner, in dem Starsector installiert ist</translation>
    </message>
    <message>
        <source>The game&apos;s core folder, if it lies elsewhere</source>
        <translation>Der Core-Ordner des Spiels, falls er woanders liegt</translation>
    </message>
    <message>
        <source>The game&apos;s mods folder, if it lies elsewhere</source>
        <translation>Der Mod-Ordner des Spiels, falls er woanders liegt</translation>
    </message>
    <message>
        <source>The game&apos;s saves folder, if it lies elsewhere</source>
        <translation>Der Spielstand-Ordner des Spiels, falls er woanders liegt</translation>
    </message>
    <message>
        <source>the result could not be written to standard output</source>
        <translation>das Ergebnis ließ sich nicht auf die Standardausgabe schreiben</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 s</translation>
    </message>
    <message>
        <source>%1 / never</source>
        <translation>%1 / nie</translation>
    </message>
    <message>
        <source>In all, %1</source>
        <translation>Insgesamt: %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>the mod steers no ship in this run</source>
        <translation>die Mod steuert in diesem Flug kein Schiff</translation>
    </message>
    <message>
        <source>give --json or --csv, but not both</source>
        <translation>gib --json oder --csv an, aber nicht beides</translation>
    </message>
    <message>
        <source>Tabulate every wing switch, or follow each ship through one run</source>
        <translation>Alle Staffelwechsel tabellieren oder jedes Schiff durch einen Flug verfolgen</translation>
    </message>
    <message>
        <source>Follow each ship through this switch drill</source>
        <translation>Jedes Schiff durch diese Wechselübung verfolgen</translation>
    </message>
    <message>
        <source>Print the result as CSV</source>
        <translation>Das Ergebnis als CSV ausgeben</translation>
    </message>
    <message>
        <source>Feed a trace&apos;s states to the controller and print its orders, always as JSON</source>
        <translation>Die Zustände eines Mitschnitts an die Steuerung geben und ihre Befehle ausgeben, immer als JSON</translation>
    </message>
    <message>
        <source>The trace</source>
        <translation>Der Mitschnitt</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1 has too few or too many values</source>
        <translation>%1 hat zu wenige oder zu viele Werte</translation>
    </message>
    <message>
        <source>not expected: %1</source>
        <translation>nicht erwartet: %1</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>Mehr erfährst du mit --help.</translation>
    </message>
    <message>
        <source>Checks, flies and exports Echelon&apos;s formation designs.</source>
        <translation>Prüft, fliegt und exportiert Formationsentwürfe von Echelon.</translation>
    </message>
    <message>
        <source>wing %1 holds no slots</source>
        <translation>Staffel %1 hat keine Slots</translation>
    </message>
    <message>
        <source>no escort group has a ship with the id &quot;%1&quot;</source>
        <translation>keine Eskortgruppe hat ein Schiff mit der ID „%1“</translation>
    </message>
    <message>
        <source>expected a wing from 1 to 9, but found &quot;%1&quot;</source>
        <translation>Staffel von 1 bis 9 erwartet, aber „%1“ gefunden</translation>
    </message>
    <message>
        <source>Draw this wing</source>
        <translation>Diese Staffel zeichnen</translation>
    </message>
    <message>
        <source>Draw the escort group that this ship is in</source>
        <translation>Die Eskortgruppe dieses Schiffs zeichnen</translation>
    </message>
    <message>
        <source>The .png or .svg file to write</source>
        <translation>Die zu schreibende .png- oder .svg-Datei</translation>
    </message>
    <message>
        <source>%1; switches that never form: %2</source>
        <translation>%1; nie formierte Wechsel: %2</translation>
    </message>
    <message>
        <source>expected two wings from 1 to 9, such as 1:2, but found &quot;%1&quot;</source>
        <translation>zwei Staffeln von 1 bis 9 erwartet, etwa 1:2, aber „%1“ gefunden</translation>
    </message>
    <message>
        <source>Fly one of the design&apos;s scenarios, or cruise, turn, wing-cycle, contact, skirmish, ambush, carrier-strike or base-defence</source>
        <translation>Ein Szenario des Entwurfs fliegen, oder cruise, turn, wing-cycle, contact, skirmish, ambush, carrier-strike oder base-defence</translation>
    </message>
    <message>
        <source>give --switch or --scenario, but not both</source>
        <translation>gib --switch oder --scenario an, aber nicht beides</translation>
    </message>
    <message>
        <source>there is no flagship or admiral to lead the run</source>
        <translation>weder Flaggschiff noch Admiral führt den Flug an</translation>
    </message>
    <message>
        <source>wing %1 is empty</source>
        <translation>Staffel %1 ist leer</translation>
    </message>
    <message>
        <source>Ships: %1. Flown for %2.</source>
        <translation>Schiffe: %1. Flugzeit: %2.</translation>
    </message>
    <message>
        <source>%1  switch to %2: formed in %3 s</source>
        <translation>%1  Wechsel zu %2: formiert in %3 s</translation>
    </message>
    <message>
        <source>%1  switch to %2: never formed</source>
        <translation>%1  Wechsel zu %2: nie formiert</translation>
    </message>
    <message>
        <source>%1  %2 hits %3</source>
        <translation>%1  %2 kollidiert mit %3</translation>
    </message>
    <message>
        <source>give either --switch or --scenario</source>
        <translation>gib entweder --switch oder --scenario an</translation>
    </message>
    <message>
        <source>Fly the switch drill between two wings</source>
        <translation>Die Wechselübung zwischen zwei Staffeln fliegen</translation>
    </message>
    <message>
        <source>How long to fly (default 300, or the scenario&apos;s own length)</source>
        <translation>Flugdauer (Standard: 300 oder die Dauer des Szenarios)</translation>
    </message>
    <message>
        <source>Write every ship&apos;s state, four times a second</source>
        <translation>Den Zustand jedes Schiffs viermal pro Sekunde schreiben</translation>
    </message>
    <message>
        <source>expected a wing from 1 to 9 and a row and a column from 0 to 6, such as 1:0:3, but found &quot;%1&quot;</source>
        <translation>Staffel von 1 bis 9 sowie Reihe und Spalte von 0 bis 6 erwartet, etwa 1:0:3, aber „%1“ gefunden</translation>
    </message>
    <message>
        <source>--pin: the fleet has no ship with the id &quot;%1&quot;</source>
        <translation>--pin: die Flotte hat kein Schiff mit der ID „%1“</translation>
    </message>
    <message>
        <source>expected a file in a folder that exists</source>
        <translation>Datei in einem vorhandenen Ordner erwartet</translation>
    </message>
    <message>
        <source>%1% done; %2</source>
        <translation>%1 % fertig; %2</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Vorher:  %1</translation>
    </message>
    <message>
        <source>After:  %1</source>
        <translation>Nachher: %1</translation>
    </message>
    <message>
        <source>Keep these ships in their cells</source>
        <translation>Diese Schiffe auf ihren Feldern lassen</translation>
    </message>
    <message>
        <source>Keep these cells as they are</source>
        <translation>Diese Felder unverändert lassen</translation>
    </message>
    <message>
        <source>Scale the work of the search (default 1)</source>
        <translation>Den Suchaufwand skalieren (Standard: 1)</translation>
    </message>
    <message>
        <source>How many threads to use (default: one for each core)</source>
        <translation>Anzahl der Threads (Standard: einer pro Kern)</translation>
    </message>
    <message>
        <source>finding: %1</source>
        <translation>Befund: %1</translation>
    </message>
    <message>
        <source>    fix: %1</source>
        <translation>    Lösung: %1</translation>
    </message>
    <message>
        <source>%1: no errors or warnings</source>
        <translation>%1: keine Fehler oder Warnungen</translation>
    </message>
    <message>
        <source>List a design&apos;s errors and warnings, and what will go wrong in battle</source>
        <translation>Fehler und Warnungen eines Entwurfs auflisten, und was im Gefecht schiefgehen wird</translation>
    </message>
    <message>
        <source>%1 would overwrite the design</source>
        <translation>%1 würde den Entwurf überschreiben</translation>
    </message>
    <message>
        <source>--wing: the code holds a whole design, not one wing</source>
        <translation>--wing: der Code enthält einen ganzen Entwurf, nicht eine Staffel</translation>
    </message>
    <message>
        <source>no wing is empty; name one to replace with --wing</source>
        <translation>keine Staffel ist leer; gib mit --wing an, welche ersetzt wird</translation>
    </message>
    <message>
        <source>Fit a shared code to a design&apos;s deployed ships</source>
        <translation>Einen geteilten Code an die eingesetzten Schiffe eines Entwurfs anpassen</translation>
    </message>
    <message>
        <source>The code, or a message that holds it</source>
        <translation>Der Code oder eine Nachricht, die ihn enthält</translation>
    </message>
    <message>
        <source>The design with your fleet</source>
        <translation>Der Entwurf mit deiner Flotte</translation>
    </message>
    <message>
        <source>Put a wing&apos;s code here (default: the first empty wing)</source>
        <translation>Den Code einer Staffel hier einfügen (Standard: die erste leere Staffel)</translation>
    </message>
    <message>
        <source>expected %1, but found &quot;%2&quot;</source>
        <translation>erwartet: %1; gefunden: „%2“</translation>
    </message>
    <message>
        <source>two spacings from %1 to %2, such as 600:550</source>
        <translation>zwei Abstände von %1 bis %2, etwa 600:550</translation>
    </message>
    <message>
        <source>two distances, such as 1200:-300</source>
        <translation>zwei Entfernungen, etwa 1200:-300</translation>
    </message>
    <message>
        <source>Show the fire that a wing brings to bear on each bearing</source>
        <translation>Die Feuerkraft einer Staffel in jede Richtung zeigen</translation>
    </message>
    <message>
        <source>The wing (default: the starting wing)</source>
        <translation>Die Staffel (Standard: die Startstaffel)</translation>
    </message>
    <message>
        <source>Try this spacing in place of the design&apos;s</source>
        <translation>Diese Abstände statt der des Entwurfs ausprobieren</translation>
    </message>
    <message>
        <source>List who can fire at this place, in su from the commander</source>
        <translation>Auflisten, wer auf diese Stelle feuern kann, in su vom Führungsschiff</translation>
    </message>
    <message>
        <source>no ship is deployed</source>
        <translation>kein Schiff ist eingesetzt</translation>
    </message>
    <message>
        <source>the design names ships that are not this campaign&apos;s; fit it to this fleet with import --layout</source>
        <translation>der Entwurf nennt Schiffe, die nicht zu dieser Kampagne gehören; passe ihn mit import --layout an diese Flotte an</translation>
    </message>
    <message>
        <source>Import the save to take the game&apos;s, or give --replace to replace them.</source>
        <translation>Importiere den Spielstand, um die des Spiels zu übernehmen, oder ersetze sie mit --replace.</translation>
    </message>
    <message>
        <source>Name a campaign with --campaign SAVE, or fit the design to its fleet with import --layout.</source>
        <translation>Gib mit --campaign SAVE eine Kampagne an, oder passe den Entwurf mit import --layout an ihre Flotte an.</translation>
    </message>
    <message>
        <source>A save of the campaign that is to get the design</source>
        <translation>Ein Spielstand der Kampagne, die den Entwurf bekommen soll</translation>
    </message>
    <message>
        <source>Replace even wings, escorts and spacing that the design has not seen</source>
        <translation>Auch Staffeln, Eskorten und Abstände ersetzen, die der Entwurf nicht kennt</translation>
    </message>
    <message>
        <source>this design has wings, escorts, scenarios or edited ships that would be lost. Name it with --layout too, to keep them, or give --replace.</source>
        <translation>dieser Entwurf hat Staffeln, Eskorten, Szenarien oder bearbeitete Schiffe, die verloren gingen. Gib ihn auch bei --layout an, um sie zu behalten, oder gib --replace an.</translation>
    </message>
    <message>
        <source>this file exists, and cannot be read as a design. Give --replace to write over it.</source>
        <translation>diese Datei existiert und lässt sich nicht als Entwurf lesen. Mit --replace wird sie überschrieben.</translation>
    </message>
    <message>
        <source>Write over a design that has wings</source>
        <translation>Einen Entwurf überschreiben, der Staffeln hat</translation>
    </message>
    <message>
        <source>Hull hits and time to form, from each row&apos;s wing to each column&apos;s:</source>
        <translation>Kollisionen und Formierzeit, von der Staffel der Zeile zu der der Spalte:</translation>
    </message>
    <message>
        <source>give one of --wing, --escorts and --all</source>
        <translation>gib eines von --wing, --escorts und --all an</translation>
    </message>
    <message>
        <source>Draw a wing, an escort group or the whole design</source>
        <translation>Eine Staffel, eine Eskortgruppe oder den ganzen Entwurf zeichnen</translation>
    </message>
    <message>
        <source>Draw all wings and escorts with the ships and the code, for a forum</source>
        <translation>Alle Staffeln und Eskorten samt Schiffen und Code für ein Forum zeichnen</translation>
    </message>
    <message>
        <source>The .png file to write</source>
        <translation>Die zu schreibende .png-Datei</translation>
    </message>
    <message>
        <source>hull hits: %1; near misses: %2; mean time to form: %3 s</source>
        <translation>Kollisionen: %1; Beinahekollisionen: %2; mittlere Formierzeit: %3 s</translation>
    </message>
    <message>
        <source>there are no wings or escorts to share</source>
        <translation>es gibt keine Staffeln oder Eskorten zum Teilen</translation>
    </message>
    <message>
        <source>Print a design or one wing as a code that other players can adopt</source>
        <translation>Einen Entwurf oder eine Staffel als Code ausgeben, den andere übernehmen können</translation>
    </message>
    <message>
        <source>Share this wing alone</source>
        <translation>Nur diese Staffel teilen</translation>
    </message>
    <message>
        <source>%1  %2 is lost</source>
        <translation>%1  %2 geht verloren</translation>
    </message>
    <message>
        <source>%1  the enemy&apos;s %2 is destroyed</source>
        <translation>%1  Gegner %2 wird zerstört</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Hull hits: %1. Near misses: %2.</source>
        <translation>Kollisionen: %1. Beinahekollisionen: %2.</translation>
    </message>
    <message>
        <source>Fly a wing switch or a scenario, and report hull hits and time to form</source>
        <translation>Einen Staffelwechsel oder ein Szenario fliegen und Kollisionen und Formierzeit melden</translation>
    </message>
    <message>
        <source>In the new design, %1 is replaced.</source>
        <translation>Im neuen Entwurf wird %1 ersetzt.</translation>
    </message>
    <message>
        <source>expected a whole number from 1 to %1, but found &quot;%2&quot;</source>
        <translation>ganze Zahl von 1 bis %1 erwartet, aber „%2“ gefunden</translation>
    </message>
    <message>
        <source>Suggest a set of wings for the fleet, with spacing, tightness and escorts</source>
        <translation>Staffeln für die Flotte vorschlagen, mit Abständen, Bindung und Eskorten</translation>
    </message>
    <message>
        <source>The deployment points to fill (default: the design&apos;s budget)</source>
        <translation>Die zu füllenden Einsatzpunkte (Standard: das Budget des Entwurfs)</translation>
    </message>
    <message>
        <source>expected wings from 1 to 9, such as 1,3, but found &quot;%1&quot;</source>
        <translation>Staffeln von 1 bis 9 erwartet, etwa 1,3, aber „%1“ gefunden</translation>
    </message>
    <message>
        <source>wing %1 is given twice</source>
        <translation>Staffel %1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>no deployed flagship or admiral leads wing %1</source>
        <translation>kein eingesetztes Flaggschiff und kein eingesetzter Admiral führt Staffel %1</translation>
    </message>
    <message>
        <source>%1 DP against %2 DP. Runs of each: %3. Means, with 95% intervals:</source>
        <translation>%1 DP gegen %2 DP. Gefechte je Staffel: %3. Mittelwerte mit 95-%-Intervallen:</translation>
    </message>
    <message>
        <source>--runs: expected a whole number</source>
        <translation>--runs: ganze Zahl erwartet</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1 % fertig</translation>
    </message>
    <message>
        <source>Fight one enemy many times with each wing, and with the formation off</source>
        <translation>Einen Gegner viele Male mit jeder Staffel und ohne Formation bekämpfen</translation>
    </message>
    <message>
        <source>The wings to try (default: all that are in use)</source>
        <translation>Die zu testenden Staffeln (Standard: alle belegten)</translation>
    </message>
    <message>
        <source>Where the enemy comes from, in turn (default: front,flank,rear)</source>
        <translation>Woher der Gegner abwechselnd kommt (Standard: front,flank,rear)</translation>
    </message>
    <message>
        <source>How many battles each wing fights (default 30)</source>
        <translation>Wie viele Gefechte jede Staffel kämpft (Standard: 30)</translation>
    </message>
    <message>
        <source>Search for a design whose wing switches have fewer hull hits and form sooner</source>
        <translation>Einen Entwurf suchen, dessen Staffelwechsel weniger Kollisionen haben und schneller formieren</translation>
    </message>
    <message>
        <source>Also move a quarter of the slots by one cell, and the spacings by a quarter</source>
        <translation>Auch ein Viertel der Slots um ein Feld und die Abstände um ein Viertel ändern</translation>
    </message>
    <message>
        <source>%1: %2 (%3, in %4), ships: %5</source>
        <translation>%1: %2 (%3, in %4), Schiffe: %5</translation>
    </message>
    <message>
        <source>the save has no fleet &quot;%1&quot;. Give a name or a number from these:</source>
        <translation>der Spielstand hat keine Flotte „%1“. Gib einen dieser Namen oder eine Nummer an:</translation>
    </message>
    <message>
        <source>several fleets are called &quot;%1&quot;. Give a number from these:</source>
        <translation>mehrere Flotten heißen „%1“. Gib eine dieser Nummern an:</translation>
    </message>
    <message>
        <source>Another design, a built-in fleet, a faction&apos;s or a variant&apos;s id with --game, or a fleet&apos;s name or number with --save</source>
        <translation>Ein anderer Entwurf, eine mitgelieferte Flotte, mit --game die ID einer Fraktion oder Variante, oder mit --save Name oder Nummer einer Flotte</translation>
    </message>
    <message>
        <source>The size of a faction&apos;s fleet (default: that of yours)</source>
        <translation>Die Größe einer Fraktionsflotte (Standard: die deiner Flotte)</translation>
    </message>
    <message>
        <source>The save that holds the enemy fleet</source>
        <translation>Der Spielstand, der die Gegnerflotte enthält</translation>
    </message>
    <message>
        <source>--save needs --game, for the figures of its ships</source>
        <translation>--save braucht --game für die Werte seiner Schiffe</translation>
    </message>
    <message>
        <source>holds no fleet but the player&apos;s</source>
        <translation>enthält keine Flotte außer der des Spielers</translation>
    </message>
    <message>
        <source>the install lacks its hull, so its figures are guesses</source>
        <translation>sein Rumpf fehlt in der Installation, daher sind seine Werte geschätzt</translation>
    </message>
    <message>
        <source>--dp goes with --game, and a faction or a variant</source>
        <translation>--dp gehört zu --game und einer Fraktion oder Variante</translation>
    </message>
    <message>
        <source>expected from 1 to %1 deployed ships</source>
        <translation>1 bis %1 eingesetzte Schiffe erwartet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no design file and no built-in fleet (%2). A faction needs --game.</source>
        <translation>„%1“ ist weder eine Entwurfsdatei noch eine mitgelieferte Flotte (%2). Eine Fraktion braucht --game.</translation>
    </message>
    <message>
        <source>The design breaks rules, and must be fixed before it can be exported.</source>
        <translation>Der Entwurf verletzt Regeln und muss vor dem Export korrigiert werden.</translation>
    </message>
    <message>
        <source>%1: up to %2 su from station, and %3 s beyond its slack</source>
        <translation>%1: bis zu %2 su von der Position entfernt und %3 s außerhalb des Spielraums</translation>
    </message>
</context>
<context>
    <name>CoverPainter</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Voraus</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Backbord</translation>
    </message>
    <message>
        <source>Starboard</source>
        <translation>Steuerbord</translation>
    </message>
    <message>
        <source>Astern</source>
        <translation>Achtern</translation>
    </message>
    <message>
        <source>All round</source>
        <translation>Rundum</translation>
    </message>
    <message>
        <source>With this change</source>
        <translation>Mit dieser Änderung</translation>
    </message>
    <message>
        <source>Damage per second</source>
        <translation>Schaden/s</translation>
    </message>
    <message>
        <source>Best arc</source>
        <translation>Bester Winkel</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Blocked by friends</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Soft ship met first</source>
        <translation>Exponiert</translation>
    </message>
</context>
<context>
    <name>CoverText</name>
    <message>
        <source>Ships: %1, with %2 DP</source>
        <translation>Schiffe: %1, mit %2 DP</translation>
    </message>
    <message>
        <source>Damage per second: ahead %1, port %2, starboard %3, astern %4, all round %5</source>
        <translation>Schaden pro Sekunde: voraus %1, Backbord %2, Steuerbord %3, achtern %4, rundum %5</translation>
    </message>
    <message>
        <source>Fire blocked by friends: %1</source>
        <translation>Von eigenen Schiffen blockiertes Feuer: %1</translation>
    </message>
    <message>
        <source>Carriers, missile ships and civilians in front: %1</source>
        <translation>Träger, Raketenschiffe und Zivilschiffe vorn: %1</translation>
    </message>
    <message>
        <source>Ships under a friend&apos;s point defence: %1</source>
        <translation>Schiffe unter der Punktverteidigung eines anderen: %1</translation>
    </message>
    <message>
        <source>%1°: %2, meets no ship</source>
        <translation>%1°: %2, trifft auf kein Schiff</translation>
    </message>
    <message>
        <source>%1°: %2, meets %3 first</source>
        <translation>%1°: %2, trifft zuerst auf %3</translation>
    </message>
    <message>
        <source>Out of every ship&apos;s range</source>
        <translation>Außer Reichweite aller Schiffe</translation>
    </message>
    <message>
        <source>%1; point defence %2</source>
        <translation>%1; Punktverteidigung %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 blocked by %3</source>
        <translation>%1: %2 blockiert von %3</translation>
    </message>
    <message>
        <source>%1: %2, and %3 blocked by %4</source>
        <translation>%1: %2, und %3 blockiert von %4</translation>
    </message>
    <message>
        <source>%1 damage/s</source>
        <translation>%1 Schaden/s</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>CsvRow</name>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>an earlier row has this id too</source>
        <translation>eine frühere Zeile hat dieselbe ID</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is no number, and counts as blank</source>
        <translation>%1 ist „%2“; das ist keine Zahl und gilt als leer</translation>
    </message>
    <message>
        <source>row &quot;%1&quot;</source>
        <translation>Zeile „%1“</translation>
    </message>
    <message>
        <source>no column is named &quot;%1&quot;; the first row must name the columns, between commas</source>
        <translation>keine Spalte heißt „%1“; die erste Zeile muss die Spalten nennen, durch Kommas getrennt</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>holds over %L1 files, and the rest are not read</source>
        <translation>enthält über %L1 Dateien; die übrigen werden nicht gelesen</translation>
    </message>
</context>
<context>
    <name>DesignReader</name>
    <message>
        <source>this is not an Echelon design, whose format is &quot;echelon&quot;</source>
        <translation>das ist kein Echelon-Entwurf; dessen Format wäre „echelon“</translation>
    </message>
    <message>
        <source>version %1 is from a newer Echelon; this one reads up to version %2</source>
        <translation>Version %1 stammt von einem neueren Echelon; dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; belongs to an earlier ship too</source>
        <translation>die ID „%1“ gehört schon einem früheren Schiff</translation>
    </message>
    <message>
        <source>wing %1 is listed twice</source>
        <translation>Staffel %1 ist doppelt aufgeführt</translation>
    </message>
</context>
<context>
    <name>Direction</name>
    <message>
        <source>Ahead</source>
        <translation>Voraus</translation>
    </message>
    <message>
        <source>Astern</source>
        <translation>Achteraus</translation>
    </message>
    <message>
        <source>To Port</source>
        <translation>Nach Backbord</translation>
    </message>
    <message>
        <source>To Starboard</source>
        <translation>Nach Steuerbord</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>P&amp;anels</source>
        <translation>Bere&amp;iche</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
</context>
<context>
    <name>EnemyText</name>
    <message>
        <source>%1, %2 DP</source>
        <translation>%1, %2 DP</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>Left alone until %1 su from its station, then steered back to within %2 su.</source>
        <translation>Bleibt bis %1 su von seiner Position unbehelligt und wird dann auf %2 su zurückgesteuert.</translation>
    </message>
    <message>
        <source>It is never braked.</source>
        <translation>Es wird nie gebremst.</translation>
    </message>
    <message>
        <source>With strong enemies near, it may not thrust away.</source>
        <translation>Sind starke Gegner nah, darf es nicht wegbeschleunigen.</translation>
    </message>
    <message>
        <source>Gets the game&apos;s own escort order, and is never steered by the mod.</source>
        <translation>Erhält den Eskortbefehl des Spiels und wird nie von der Mod gesteuert.</translation>
    </message>
    <message>
        <source>holding</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>advancing</source>
        <translation>rückt vor</translation>
    </message>
    <message>
        <source>firing</source>
        <translation>feuert</translation>
    </message>
    <message>
        <source>withdrawing</source>
        <translation>zieht ab</translation>
    </message>
    <message>
        <source>Cruise</source>
        <translation>Marschflug</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Wing cycle</source>
        <translation>Staffelfolge</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Feindkontakt</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Scharmützel</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Hinterhalt</translation>
    </message>
    <message>
        <source>Carrier strike</source>
        <translation>Trägerangriff</translation>
    </message>
    <message>
        <source>Base defence</source>
        <translation>Basisverteidigung</translation>
    </message>
    <message>
        <source>there is no target</source>
        <translation>es kein Ziel gibt</translation>
    </message>
    <message>
        <source>its flux ran high</source>
        <translation>sein Flux zu hoch wurde</translation>
    </message>
    <message>
        <source>the target went out of range</source>
        <translation>das Ziel außer Reichweite geriet</translation>
    </message>
    <message>
        <source>its missiles are spent or reloading</source>
        <translation>seine Raketen verschossen sind oder nachladen</translation>
    </message>
    <message>
        <source>%1 is in no wing and no escort group, so it stays out of the preview.</source>
        <translation>%1 ist in keiner Staffel und keiner Eskortgruppe und fehlt daher in der Vorschau.</translation>
    </message>
    <message>
        <source>%1 has not arrived yet, because it is in the second wave.</source>
        <translation>%1 ist noch nicht da, weil es zur zweiten Welle gehört.</translation>
    </message>
    <message>
        <source>%1 has been destroyed, and is a wreck.</source>
        <translation>%1 wurde zerstört und ist ein Wrack.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Overloaded for %1 s more.</source>
        <translation>Noch %1 s überladen.</translation>
    </message>
    <message>
        <source>Hull %1%, flux %2%.</source>
        <translation>Rumpf %1 %, Flux %2 %.</translation>
    </message>
    <message>
        <source>Colliding with %1.</source>
        <translation>Kollidiert mit %1.</translation>
    </message>
    <message>
        <source>a friendly base.</source>
        <translation>eine eigene Basis.</translation>
    </message>
    <message>
        <source>not steered, because there is no flagship or admiral to lead.</source>
        <translation>ungesteuert, weil weder Flaggschiff noch Admiral führt.</translation>
    </message>
    <message>
        <source>the commander, making %1 su/s. The grid is centred on it and turns with it.</source>
        <translation>das Führungsschiff, mit %1 su/s. Das Raster ist darauf zentriert und dreht sich mit.</translation>
    </message>
    <message>
        <source>not steered, because it is an admiral and another ship leads.</source>
        <translation>ungesteuert, weil es Admiral ist und ein anderes Schiff führt.</translation>
    </message>
    <message>
        <source>not steered, because it has no slot in %1.</source>
        <translation>ungesteuert, weil es in %1 keinen Slot hat.</translation>
    </message>
    <message>
        <source>not steered, because the formation is off.</source>
        <translation>ungesteuert, weil die Formation aus ist.</translation>
    </message>
    <message>
        <source>waiting %1 s more, so that a ship with less far to go can cross its path.</source>
        <translation>wartet noch %1 s, damit ein Schiff mit kürzerem Weg kreuzen kann.</translation>
    </message>
    <message>
        <source>%1 slot.</source>
        <translation>Slot auf „%1“.</translation>
    </message>
    <message>
        <source>Flown by the game&apos;s own AI, not by the mod.</source>
        <translation>Wird von der KI des Spiels geflogen, nicht von der Mod.</translation>
    </message>
    <message>
        <source>its target</source>
        <translation>sein Ziel</translation>
    </message>
    <message>
        <source>Advancing to the flank, because %1 is out of range.</source>
        <translation>Rückt an die Flanke vor, weil %1 außer Reichweite ist.</translation>
    </message>
    <message>
        <source>Firing on %1 from the flank, at %2% flux.</source>
        <translation>Feuert von der Flanke auf %1, bei %2 % Flux.</translation>
    </message>
    <message>
        <source>Withdrawing, because %1.</source>
        <translation>Weicht zurück, weil %1.</translation>
    </message>
    <message>
        <source>Missiles held.</source>
        <translation>Raketen zurückgehalten.</translation>
    </message>
    <message>
        <source>Fighters sent at %1.</source>
        <translation>Jäger auf %1 angesetzt.</translation>
    </message>
    <message>
        <source>Other ships push its goal %1 su aside.</source>
        <translation>Andere Schiffe drängen seinen Zielpunkt um %1 su ab.</translation>
    </message>
    <message>
        <source>As in the game</source>
        <translation>Wie im Spiel</translation>
    </message>
    <message>
        <source>As described</source>
        <translation>Wie beschrieben</translation>
    </message>
    <message>
        <source>Beyond that it is braked hard, whatever its pilot wants.</source>
        <translation>Jenseits davon wird es hart gebremst, egal was sein Pilot will.</translation>
    </message>
    <message>
        <source>Holds a station on the escorted ship&apos;s rear quarter, with %1 su of slack.</source>
        <translation>Hält eine Position schräg hinter dem eskortierten Schiff, mit %1 su Spielraum.</translation>
    </message>
    <message>
        <source>Waits astern with its missiles held. When the escorted ship has a target it comes up to the flank and fires, and it withdraws when dry or past %1% flux. A carrier stays astern and sends its fighters.</source>
        <translation>Wartet achtern und hält seine Raketen zurück. Hat das eskortierte Schiff ein Ziel, rückt es an die Flanke vor und feuert; leergeschossen oder über %1 % Flux zieht es sich zurück. Ein Träger bleibt achtern und schickt seine Jäger.</translation>
    </message>
    <message>
        <source>Fights on the escorted ship&apos;s beam. It falls back past %1% flux or %2% hard flux, and returns below %3%.</source>
        <translation>Kämpft querab des eskortierten Schiffs. Fällt über %1 % Flux oder %2 % Hard Flux zurück und kehrt unter %3 % wieder.</translation>
    </message>
    <message>
        <source>Leads the formation when the flagship is not deployed. Beside the flagship, the mod leaves an admiral unsteered.</source>
        <translation>Führt die Formation, wenn das Flaggschiff nicht im Einsatz ist. Neben dem Flaggschiff lässt die Mod einen Admiral ungesteuert.</translation>
    </message>
    <message>
        <source>an enemy base.</source>
        <translation>eine feindliche Basis.</translation>
    </message>
    <message>
        <source>an enemy, keeping to its group&apos;s grid or route.</source>
        <translation>ein Gegner, der Raster oder Route seiner Gruppe hält.</translation>
    </message>
    <message>
        <source>an enemy.</source>
        <translation>ein Gegner.</translation>
    </message>
    <message>
        <source>has escorts. The mod steers its escorts but not the ship itself, which keeps company with the fleet.</source>
        <translation>wird eskortiert. Die Mod steuert seine Eskorten, aber nicht das Schiff selbst, das bei der Flotte bleibt.</translation>
    </message>
    <message>
        <source>%1 of %2.</source>
        <comment>Guard of Onslaught</comment>
        <translation>%1 für %2.</translation>
    </message>
    <message>
        <source>Left alone, %1 su from its station, inside its slack of %2 su.</source>
        <translation>Unbehelligt, %1 su von seiner Position, innerhalb des Spielraums von %2 su.</translation>
    </message>
    <message>
        <source>Beyond its slack, so it is steered toward its station, %1 su away.</source>
        <translation>Außerhalb des Spielraums; wird zu seiner %1 su entfernten Position gesteuert.</translation>
    </message>
    <message>
        <source>Beyond its slack, %1 su from its station. With enemies near it slides back without turning.</source>
        <translation>Außerhalb des Spielraums, %1 su von seiner Position. Da Gegner nah sind, gleitet es ohne Drehung zurück.</translation>
    </message>
    <message>
        <source>%1 does not deploy, so it stays out of the preview.</source>
        <translation>%1 wird nicht eingesetzt und fehlt daher in der Vorschau.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>holds a list, where an object in { } belongs</source>
        <translation>enthält eine Liste, wo ein Objekt in { } hingehört</translation>
    </message>
    <message>
        <source>is not a LunaLib settings file</source>
        <translation>ist keine LunaLib-Einstellungsdatei</translation>
    </message>
    <message>
        <source>would be over the limit of %1 MB</source>
        <translation>wäre größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>is over the limit of %1 MB</source>
        <translation>ist größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>is not UTF-8 text; save the file as UTF-8</source>
        <translation>ist kein UTF-8-Text; speichere die Datei als UTF-8</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>this folder cannot be created</source>
        <translation>dieser Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>would be over the limit of %L1 values</source>
        <translation>läge über der Grenze von %L1 Werten</translation>
    </message>
    <message>
        <source>is part of the save, which Echelon never writes to</source>
        <translation>gehört zum Spielstand, in den Echelon nie schreibt</translation>
    </message>
    <message>
        <source>Choose another folder, or open this one&apos;s Properties in Explorer and, on the Security tab, allow your account to modify it.</source>
        <translation>Wähle einen anderen Ordner, oder öffne im Explorer seine Eigenschaften und erlaube deinem Konto unter „Sicherheit“ das Ändern.</translation>
    </message>
    <message>
        <source>Choose another folder, or give your account the right to write in this one.</source>
        <translation>Wähle einen anderen Ordner, oder gib deinem Konto Schreibrechte für diesen.</translation>
    </message>
    <message>
        <source>Close the program that has this file open, and try again.</source>
        <translation>Schließe das Programm, das diese Datei geöffnet hat, und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>no folder can be created in this one</source>
        <translation>in diesem Ordner lässt sich kein Ordner anlegen</translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>Remove the slot</source>
        <translation>Slot entfernen</translation>
    </message>
    <message>
        <source>Give the slot to %1</source>
        <translation>Slot an %1 geben</translation>
    </message>
    <message>
        <source>Make it an ordinary slot</source>
        <translation>Zum normalen Slot machen</translation>
    </message>
    <message>
        <source>Space columns by %1 su and rows by %2 su</source>
        <translation>Spaltenabstand %1 su, Reihenabstand %2 su</translation>
    </message>
    <message>
        <source>Make %1 the one flagship</source>
        <translation>%1 zum einzigen Flaggschiff machen</translation>
    </message>
    <message>
        <source>Change the role of %1 to %2</source>
        <translation>Rolle von %1 in „%2“ ändern</translation>
    </message>
    <message>
        <source>Take %1 out of every wing</source>
        <translation>%1 aus allen Staffeln nehmen</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; from the wings and escort groups</source>
        <translation>„%1“ aus Staffeln und Eskortgruppen entfernen</translation>
    </message>
    <message>
        <source>Remove the escorts that name no ship</source>
        <translation>Eskorten ohne Schiff entfernen</translation>
    </message>
    <message>
        <source>wing %1</source>
        <translation>Staffel %1</translation>
    </message>
    <message>
        <source>escorts of %1</source>
        <translation>Eskorten von %1</translation>
    </message>
    <message>
        <source>No ship of its class is left to fill this slot.</source>
        <translation>Für diesen Slot ist kein Schiff seiner Klasse übrig.</translation>
    </message>
    <message>
        <source>This class slot will take %1, which leads an escort group.</source>
        <translation>Dieser Klassenslot nimmt sich %1, das eine Eskortgruppe anführt.</translation>
    </message>
    <message>
        <source>This class slot will take %1, which also escorts %2, and the two will pull it different ways.</source>
        <translation>Dieser Klassenslot nimmt sich %1, das auch %2 eskortiert; beides zieht es in verschiedene Richtungen.</translation>
    </message>
    <message>
        <source>%1 will not lead while %2 is deployed, and as admiral it is not steered to its cell either.</source>
        <translation>%1 führt nicht, solange %2 im Einsatz ist, und wird als Admiral auch nicht auf sein Feld gesteuert.</translation>
    </message>
    <message>
        <source>%1 has nothing to support %2 with: no fighters, and no weapon but point defence.</source>
        <translation>%1 kann %2 nicht unterstützen: keine Jäger und außer Punktverteidigung keine Waffe.</translation>
    </message>
    <message>
        <source>The station of the escort %1 lies on the cell of %2.</source>
        <translation>Die Position der Eskorte %1 liegt auf dem Feld von %2.</translation>
    </message>
    <message>
        <source>%1 is still not at rest on its station after %2.</source>
        <translation>%1 steht nach %2 noch immer nicht ruhig auf Position.</translation>
    </message>
    <message>
        <source>%1 are still not at rest on their stations after %2.</source>
        <translation>%1 stehen nach %2 noch immer nicht ruhig auf Position.</translation>
    </message>
    <message>
        <source>%1→%2</source>
        <translation>%1→%2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>%1 more</source>
        <comment>ships in a list</comment>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>The stations of %1 and %2 are %3 su apart, but their hulls need %4 su.</source>
        <translation>Die Positionen von %1 und %2 liegen %3 su auseinander, ihre Rümpfe brauchen aber %4 su.</translation>
    </message>
    <message>
        <source>%1 In all, %2 ships overlap.</source>
        <translation>%1 Insgesamt überlappen sich %2 Schiffe.</translation>
    </message>
    <message>
        <source>%1 hits %2 at %3.</source>
        <translation>%1 kollidiert bei %3 mit %2.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The deployed ships cost %1 DP, but the budget is %2.</source>
        <translation>Die eingesetzten Schiffe kosten %1 DP, das Budget ist aber %2.</translation>
    </message>
    <message>
        <source>%1 is no longer in your fleet, but still holds a place.</source>
        <translation>%1 ist nicht mehr in deiner Flotte, belegt aber noch einen Platz.</translation>
    </message>
    <message>
        <source>%1 are no longer in your fleet, but still hold places.</source>
        <translation>%1 sind nicht mehr in deiner Flotte, belegen aber noch Plätze.</translation>
    </message>
    <message>
        <source>%1 is a civilian ship, but has a slot in a wing.</source>
        <translation>%1 ist ein Zivilschiff, hat aber einen Slot in einer Staffel.</translation>
    </message>
    <message>
        <source>%1 are civilian ships, but have slots in a wing.</source>
        <translation>%1 sind Zivilschiffe, haben aber Slots in einer Staffel.</translation>
    </message>
    <message>
        <source>No ship of its class is left to fill this slot, or %1 more.</source>
        <translation>Für diesen Slot und %1 weitere ist kein Schiff seiner Klasse übrig.</translation>
    </message>
    <message>
        <source>An enemy from ahead meets %1 first, and it belongs behind the line.</source>
        <translation>Ein Gegner von vorn trifft zuerst auf %1, das hinter die Linie gehört.</translation>
    </message>
    <message>
        <source>An enemy from ahead meets %1 first, and they belong behind the line.</source>
        <translation>Ein Gegner von vorn trifft zuerst auf %1, die hinter die Linie gehören.</translation>
    </message>
    <message>
        <source>%1 is in the way of %2, which loses %3 of its fire ahead.</source>
        <translation>%1 steht %2 im Weg, das so %3 seines Feuers voraus verliert.</translation>
    </message>
    <message>
        <source>Also blocked: %1.</source>
        <translation>Ebenfalls blockiert: %1.</translation>
    </message>
    <message>
        <source>Nothing covers %1 on the port flank.</source>
        <translation>Nichts deckt %1 an der Backbordflanke.</translation>
    </message>
    <message>
        <source>Nothing covers %1 on the starboard flank.</source>
        <translation>Nichts deckt %1 an der Steuerbordflanke.</translation>
    </message>
    <message>
        <source>The port flank is open: %1, against %2 to starboard.</source>
        <translation>Die Backbordflanke ist offen: %1, gegenüber %2 an Steuerbord.</translation>
    </message>
    <message>
        <source>The starboard flank is open: %1, against %2 to port.</source>
        <translation>Die Steuerbordflanke ist offen: %1, gegenüber %2 an Backbord.</translation>
    </message>
    <message>
        <source>%1 is too far from a larger ship for its Escort Package.</source>
        <translation>%1 ist für sein Escort Package zu weit von einem größeren Schiff entfernt.</translation>
    </message>
    <message>
        <source>%1 are too far from a larger ship for their Escort Packages.</source>
        <translation>%1 sind für ihre Escort Packages zu weit von einem größeren Schiff entfernt.</translation>
    </message>
    <message>
        <source>The ships are too far apart to support each other, and bring %1 of the fire that they could.</source>
        <translation>Die Schiffe stehen zu weit auseinander, um einander zu helfen, und bringen nur %1 des möglichen Feuers.</translation>
    </message>
    <message>
        <source>%1 is too far out: after a quarter turn it needs about %2 s to regain its station.</source>
        <translation>%1 steht zu weit außen: Nach einer Vierteldrehung braucht es etwa %2 s zurück auf Position.</translation>
    </message>
    <message>
        <source>Also too far out: %1.</source>
        <translation>Ebenfalls zu weit außen: %1.</translation>
    </message>
    <message>
        <source>%1 cannot keep up with %2: top speed %3 against %4.</source>
        <translation>%1 kann mit %2 nicht mithalten: Höchsttempo %3 gegenüber %4.</translation>
    </message>
    <message>
        <source>%1 have nothing to support %2 with: no fighters, and no weapon but point defence.</source>
        <translation>%1 können %2 nicht unterstützen: keine Jäger und außer Punktverteidigung keine Waffe.</translation>
    </message>
    <message>
        <source>%1 hits %2 when the commander makes a quarter turn.</source>
        <translation>%1 kollidiert mit %2, wenn das Führungsschiff eine Vierteldrehung macht.</translation>
    </message>
    <message>
        <source>%1 Turning both ways: hull hits %2, near misses %3.</source>
        <translation>%1 In beide Drehrichtungen: Kollisionen %2, Beinahekollisionen %3.</translation>
    </message>
    <message>
        <source>spacing</source>
        <translation>Abstände</translation>
    </message>
    <message>
        <source>Remove the slots</source>
        <translation>Slots entfernen</translation>
    </message>
    <message>
        <source>Swap %1 and %2</source>
        <translation>%1 und %2 tauschen</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>%1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>. </source>
        <comment>between commands</comment>
        <translation>. </translation>
    </message>
    <message>
        <source>Set the slot to %1</source>
        <translation>Slot auf „%1“ setzen</translation>
    </message>
    <message>
        <source>Set their slots to %1</source>
        <translation>Ihre Slots auf „%1“ setzen</translation>
    </message>
    <message>
        <source>Reduce the spacing to %1 su</source>
        <translation>Abstände auf %1 su verringern</translation>
    </message>
    <message>
        <source>Widen the spacing to %1 su</source>
        <translation>Abstände auf %1 su vergrößern</translation>
    </message>
    <message>
        <source>Take %1 out of the escort group</source>
        <translation>%1 aus der Eskortgruppe nehmen</translation>
    </message>
    <message>
        <source>Keep %1 out of the battle</source>
        <translation>%1 aus dem Gefecht heraushalten</translation>
    </message>
    <message>
        <source>Do not deploy %1</source>
        <translation>%1 nicht einsetzen</translation>
    </message>
    <message>
        <source>Replace by role</source>
        <translation>Nach Rolle ersetzen</translation>
    </message>
    <message>
        <source>Tune the wings</source>
        <translation>Staffeln optimieren</translation>
    </message>
    <message>
        <source>%1 Over all wing switches: hull hits %2, near misses %3.</source>
        <translation>%1 Über alle Staffelwechsel: Kollisionen %2, Beinahekollisionen %3.</translation>
    </message>
    <message>
        <source>Too many ships are deployed to fly every wing switch: %1 of %2 went unchecked.</source>
        <translation>Zu viele Schiffe sind eingesetzt, um jeden Staffelwechsel zu fliegen: %1 von %2 blieben ungeprüft.</translation>
    </message>
    <message>
        <source>%1: hull hits %2, time to form %3</source>
        <translation>%1: Kollisionen %2, Formierzeit %3</translation>
    </message>
</context>
<context>
    <name>ForumPage</name>
    <message>
        <source>%1 / %2 DP</source>
        <translation>%1 / %2 DP</translation>
    </message>
    <message>
        <source>The front is up</source>
        <translation>Vorn ist oben</translation>
    </message>
    <message>
        <source>Spacing %1 by %2 su</source>
        <translation>Abstände %1 × %2 su</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a letter and its tightness</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Escorts of %1</source>
        <translation>Eskorten von %1</translation>
    </message>
    <message>
        <source>%1 · %2 DP</source>
        <translation>%1 · %2 DP</translation>
    </message>
    <message>
        <source>Paste this code into Echelon to fit these wings to your own fleet.</source>
        <translation>Füge diesen Code in Echelon ein, um die Staffeln an deine Flotte anzupassen.</translation>
    </message>
</context>
<context>
    <name>GameFolders</name>
    <message>
        <source>Name the game&apos;s folder, or both the mods and the saves.</source>
        <translation>Gib den Spielordner an, oder die Ordner für Mods und Spielstände.</translation>
    </message>
</context>
<context>
    <name>GameInstall</name>
    <message>
        <source>this is not Starsector&apos;s folder: it has no core data, mods or saves</source>
        <translation>das ist nicht der Starsector-Ordner: Er enthält weder Kerndaten noch Mods oder Spielstände</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>diesen Ordner gibt es nicht</translation>
    </message>
</context>
<context>
    <name>HelpActions</name>
    <message>
        <source>&amp;Getting Started</source>
        <translation>&amp;Erste Schritte</translation>
    </message>
    <message>
        <source>A formation in five steps</source>
        <translation>In fünf Schritten zur Formation</translation>
    </message>
    <message>
        <source>&amp;About Echelon</source>
        <translation>Ü&amp;ber Echelon</translation>
    </message>
    <message>
        <source>Echelon %1</source>
        <translation>Echelon %1</translation>
    </message>
    <message>
        <source>A formation editor for the Starsector mod Deep Battle Formations. Free under the MIT licence.</source>
        <translation>Ein Formationseditor für die Starsector-Mod Deep Battle Formations. Frei unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>1. Press Import Save to bring in your fleet, and tick the ships that deploy.
2. Choose Wing → Suggest Wings, or choose a ship and click a cell to place it.
3. Select slots and press %1, %2 or %3 to set how tightly they are held.
4. Press %4 to watch the switch to the second wing, and read the Findings.
5. Press Send to Game.</source>
        <translation>1. Hol mit „Spielstand importieren“ deine Flotte und hake die Schiffe an, die du einsetzt.
2. Wähle Staffel → Staffeln vorschlagen, oder wähle ein Schiff und klicke auf ein Feld.
3. Markiere Slots und lege mit %1, %2 oder %3 fest, wie eng sie gehalten werden.
4. Drücke %4, um den Wechsel zur zweiten Staffel zu sehen, und lies die Befunde.
5. Drücke „Ans Spiel senden“.</translation>
    </message>
</context>
<context>
    <name>HullFields</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Defined by</source>
        <translation>Definiert durch</translation>
    </message>
    <message>
        <source>Game figures</source>
        <translation>Spielwerte</translation>
    </message>
    <message>
        <source>Battle Manual</source>
        <translation>Battle Manual</translation>
    </message>
    <message>
        <source>The Battle Manual works speed and acceleration out from mass and engines. Such a hull flies by inertia.</source>
        <translation>Das Battle Manual berechnet Tempo und Beschleunigung aus Masse und Triebwerken. Ein solcher Rumpf fliegt mit Trägheit.</translation>
    </message>
    <message>
        <source>Speed by the manual</source>
        <translation>Tempo laut Manual</translation>
    </message>
    <message>
        <source>%L1 su/s and %L2 su/s² in the usual units</source>
        <translation>%L1 su/s und %L2 su/s² in üblichen Einheiten</translation>
    </message>
    <message>
        <source>Thrusters or mega fusion drive</source>
        <translation>Schubdüsen oder Megafusionsantrieb</translation>
    </message>
    <message>
        <source>Long ram (IMT)</source>
        <translation>Langer Rammstoß (IMT)</translation>
    </message>
    <message>
        <source>For each fighter.</source>
        <translation>Pro Jäger.</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>Zurücksetzen: %1</translation>
    </message>
    <message>
        <source>Reset to the game&apos;s %L1 %2</source>
        <translation>Auf den Spielwert %L1 %2 zurücksetzen</translation>
    </message>
    <message>
        <source>Fighter bays</source>
        <translation>Jägerhangars</translation>
    </message>
    <message>
        <source>Fighters in bay %1</source>
        <translation>Jäger in Hangar %1</translation>
    </message>
    <message>
        <source>Agility, bay %1</source>
        <translation>Wendigkeit, Hangar %1</translation>
    </message>
    <message>
        <source>Sets the fighters&apos; speed and acceleration, as in the Battle Manual. 50 is usual.</source>
        <translation>Bestimmt Tempo und Beschleunigung der Jäger, wie im Battle Manual. Üblich ist 50.</translation>
    </message>
    <message>
        <source>Missiles, bay %1</source>
        <translation>Raketen, Hangar %1</translation>
    </message>
    <message>
        <source>Bay %1&apos;s fighters have guns</source>
        <translation>Jäger in Hangar %1 haben Geschütze</translation>
    </message>
    <message>
        <source>Reset weapons and fighters</source>
        <translation>Waffen und Jäger zurücksetzen</translation>
    </message>
</context>
<context>
    <name>JsonObject</name>
    <message>
        <source>the key &quot;%1&quot; appears twice</source>
        <translation>der Schlüssel „%1“ kommt doppelt vor</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>der Schlüssel „%1“ fehlt</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;</source>
        <translation>unbekannter Schlüssel „%1“</translation>
    </message>
    <message>
        <source>further warnings are left out</source>
        <translation>weitere Warnungen werden ausgelassen</translation>
    </message>
</context>
<context>
    <name>JsonValue</name>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>erwartet: %1; gefunden: %2</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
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
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>ein Objekt in { }</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>eine Liste in [ ]</translation>
    </message>
    <message>
        <source>has %1 entries, over the limit of %2</source>
        <translation>hat %1 Einträge, erlaubt sind höchstens %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not &quot;English&quot; in your language, but the name of your language, as its speakers write it.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Echelon will use this language the next time it starts.</source>
        <translation>Echelon verwendet diese Sprache ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>Add a ship and make it the flagship. The formation flies around it.</source>
        <translation>Füge ein Schiff hinzu und mach es zum Flaggschiff. Die Formation fliegt um es herum.</translation>
    </message>
    <message>
        <source>%1: formation off</source>
        <translation>%1: Formation aus</translation>
    </message>
    <message>
        <source>Scale Grid</source>
        <translation>Maßstabsgitter</translation>
    </message>
    <message>
        <source>Battle Zone</source>
        <translation>Kampfzone</translation>
    </message>
    <message>
        <source>Wrecks</source>
        <translation>Wracks</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>Target Lines</source>
        <translation>Ziellinien</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Basen</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Beschuss</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Raketen</translation>
    </message>
    <message>
        <source>Flux, Shields and Hull</source>
        <translation>Flux, Schilde und Rumpf</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Kollisionen</translation>
    </message>
    <message>
        <source>Names and States</source>
        <translation>Namen und Zustände</translation>
    </message>
    <message>
        <source>waits %1 s</source>
        <translation>wartet %1 s</translation>
    </message>
    <message>
        <source>Hull hits: %1</source>
        <translation>Kollisionen: %1</translation>
    </message>
    <message>
        <source>Slack Rings</source>
        <translation>Spielraum-Ringe</translation>
    </message>
    <message>
        <source>Pilots&apos; Modes</source>
        <translation>Modi der Piloten</translation>
    </message>
    <message>
        <source>%1: commander lost</source>
        <translation>%1: Führungsschiff verloren</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Flagship</source>
        <translation>Flaggschiff</translation>
    </message>
    <message>
        <source>The formation flies around it.</source>
        <translation>Die Formation fliegt um es herum.</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Admiral</translation>
    </message>
    <message>
        <source>Leads when there is no flagship.</source>
        <translation>Führt, wenn es kein Flaggschiff gibt.</translation>
    </message>
    <message>
        <source>Class slot</source>
        <translation>Klassenslot</translation>
    </message>
    <message>
        <source>Any free ship of the size fills it.</source>
        <translation>Ein freies Schiff dieser Größe besetzt ihn.</translation>
    </message>
    <message>
        <source>Pulled back when %1 su off station.</source>
        <translation>Wird ab %1 su Abstand zur Position zurückgeholt.</translation>
    </message>
    <message>
        <source>The ship that they escort.</source>
        <translation>Das Schiff, das sie eskortieren.</translation>
    </message>
</context>
<context>
    <name>LiveFleet</name>
    <message>
        <source>the bridge that wrote this does not report hull mods or officers. Import the save for them, or send once and restart the game.</source>
        <translation>die Bridge, die das geschrieben hat, meldet weder Hullmods noch Offiziere. Importiere dafür den Spielstand, oder sende einmal und starte das Spiel neu.</translation>
    </message>
</context>
<context>
    <name>LooseJsonParser</name>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>this is not JSON, which starts with {</source>
        <translation>das ist kein JSON; JSON beginnt mit {</translation>
    </message>
    <message>
        <source>there is more text after the closing bracket</source>
        <translation>nach der schließenden Klammer folgt weiterer Text</translation>
    </message>
    <message>
        <source>the file ends too soon; it may have been cut off</source>
        <translation>die Datei endet zu früh; vielleicht wurde sie abgeschnitten</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>dieser Kommentar wird nie geschlossen</translation>
    </message>
    <message>
        <source>brackets are nested beyond the limit of %1 levels</source>
        <translation>Klammern sind tiefer als die erlaubten %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; appears twice</source>
        <translation>der Schlüssel „%1“ kommt doppelt vor</translation>
    </message>
    <message>
        <source>expected a colon after &quot;%1&quot;</source>
        <translation>Doppelpunkt nach „%1“ erwartet</translation>
    </message>
    <message>
        <source>expected a comma or %1</source>
        <translation>Komma oder %1 erwartet</translation>
    </message>
    <message>
        <source>this is a curly quotation mark; use a straight one</source>
        <translation>das ist ein typografisches Anführungszeichen; nimm ein gerades</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot stand here</source>
        <translation>„%1“ darf hier nicht stehen</translation>
    </message>
    <message>
        <source>a backslash inside quotes must be doubled</source>
        <translation>ein Backslash in Anführungszeichen muss verdoppelt werden</translation>
    </message>
    <message>
        <source>the file is over the limit of %L1 values</source>
        <translation>die Datei liegt über der Grenze von %L1 Werten</translation>
    </message>
    <message>
        <source>the line ends inside quotes</source>
        <translation>die Zeile endet innerhalb von Anführungszeichen</translation>
    </message>
</context>
<context>
    <name>ModList</name>
    <message>
        <source>only utility mods load beside the total conversion %1</source>
        <translation>neben der Total Conversion %1 werden nur Utility-Mods geladen</translation>
    </message>
    <message>
        <source>there is no mod_info.json here</source>
        <translation>hier gibt es keine mod_info.json</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; leaves the game&apos;s folders</source>
        <translation>der Pfad „%1“ führt aus den Spielordnern heraus</translation>
    </message>
    <message>
        <source>the enabled mod &quot;%1&quot; was not found</source>
        <translation>die aktivierte Mod „%1“ wurde nicht gefunden</translation>
    </message>
    <message>
        <source>%1, so the mod %2 is skipped</source>
        <translation>%1, daher wird die Mod %2 übersprungen</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Frigate</source>
        <translation>Fregatte</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Zerstörer</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Kreuzer</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Großschiff</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Decken</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Lock</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Garde</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Brawler</source>
        <translation>Brawler</translation>
    </message>
    <message>
        <source>Vanilla escort</source>
        <translation>Vanilla-Eskorte</translation>
    </message>
    <message>
        <source>Ballistic</source>
        <translation>Ballistik</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>Hybrid</translation>
    </message>
    <message>
        <source>Synergy</source>
        <translation>Synergie</translation>
    </message>
    <message>
        <source>Composite</source>
        <translation>Komposit</translation>
    </message>
    <message>
        <source>Universal</source>
        <translation>Universal</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Decorative</source>
        <translation>Dekorativ</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Launch bay</source>
        <translation>Startrampe</translation>
    </message>
    <message>
        <source>Station module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Collision radius</source>
        <translation>Kollisionsradius</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Top turn rate</source>
        <translation>Max. Drehrate</translation>
    </message>
    <message>
        <source>Turn acceleration</source>
        <translation>Drehbeschl.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>Echelon</source>
        <comment>the shape</comment>
        <translation>Staffelung</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolonne</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Karree</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation>Sichel</translation>
    </message>
    <message>
        <source>D</source>
        <comment>Defend</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>H</source>
        <comment>Hold</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>L</source>
        <comment>Lock</comment>
        <translation>L</translation>
    </message>
    <message>
        <source>G</source>
        <comment>Guard</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>S</source>
        <comment>Support</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>B</source>
        <comment>Brawler</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>V</source>
        <comment>Vanilla escort</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>su</source>
        <translation>su</translation>
    </message>
    <message>
        <source>su/s</source>
        <translation>su/s</translation>
    </message>
    <message>
        <source>su/s²</source>
        <translation>su/s²</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>°/s²</source>
        <translation>°/s²</translation>
    </message>
    <message>
        <source>Any frigate</source>
        <translation>Jede Fregatte</translation>
    </message>
    <message>
        <source>Any destroyer</source>
        <translation>Jeder Zerstörer</translation>
    </message>
    <message>
        <source>Any cruiser</source>
        <translation>Jeder Kreuzer</translation>
    </message>
    <message>
        <source>Any capital</source>
        <translation>Jedes Großschiff</translation>
    </message>
    <message>
        <source>No ship</source>
        <translation>Kein Schiff</translation>
    </message>
    <message>
        <source>W%1</source>
        <comment>short for wing</comment>
        <translation>W%1</translation>
    </message>
    <message>
        <source>the escort group of %1 was disbanded</source>
        <translation>die Eskortgruppe von %1 wurde aufgelöst</translation>
    </message>
    <message>
        <source>%1 left the escort of %2</source>
        <translation>%1 hat die Eskorte von %2 verlassen</translation>
    </message>
    <message>
        <source>%1 left %2</source>
        <comment>ship left wings</comment>
        <translation>%1 hat %2 verlassen</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>combat role</comment>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Flanker</source>
        <translation>Flankierer</translation>
    </message>
    <message>
        <source>Missile support</source>
        <translation>Raketenschiff</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Träger</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Civilian</source>
        <translation>Zivil</translation>
    </message>
    <message>
        <source>Timid</source>
        <translation>Ängstlich</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Vorsichtig</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Besonnen</translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation>Aggressiv</translation>
    </message>
    <message>
        <source>Reckless</source>
        <translation>Tollkühn</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Kinetisch</translation>
    </message>
    <message>
        <source>High explosive</source>
        <translation>Hochexplosiv</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>Splitter</translation>
    </message>
    <message>
        <source>No shield</source>
        <translation>Kein Schild</translation>
    </message>
    <message>
        <source>Front shield</source>
        <translation>Frontschild</translation>
    </message>
    <message>
        <source>Omni shield</source>
        <translation>Omnischild</translation>
    </message>
    <message>
        <source>Phase cloak</source>
        <translation>Phasentarnung</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Interceptor</source>
        <translation>Abfangjäger</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>Bomber</translation>
    </message>
    <message>
        <source>Support fighter</source>
        <translation>Unterstützungsjäger</translation>
    </message>
    <message>
        <source>Refused flank</source>
        <translation>Schiefe Schlachtordnung</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Verfolgung</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Mothballed</source>
        <translation>Eingemottet</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>a ship that is not deployed</comment>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Open: %1, %2</source>
        <translation>Offen: %1, %2</translation>
    </message>
    <message>
        <source>%1, like %2</source>
        <comment>what a slot wants, like a hull</comment>
        <translation>%1, wie %2</translation>
    </message>
    <message>
        <source>Escorted</source>
        <translation>Eskortiert</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>Guard of Onslaught</comment>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>end of a list</comment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>within a list</comment>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The front is up. Columns are %1 su apart, and rows %2 su.</source>
        <translation>Vorn ist oben. Spaltenabstand %1 su, Reihenabstand %2 su.</translation>
    </message>
    <message>
        <source>Escorts of %1</source>
        <translation>Eskorten von %1</translation>
    </message>
    <message>
        <source>The front is up. Hulls and stations are to scale.</source>
        <translation>Vorn ist oben. Rümpfe und Positionen sind maßstabsgetreu.</translation>
    </message>
    <message>
        <source>A formation for Deep Battle Formations</source>
        <translation>Eine Formation für Deep Battle Formations</translation>
    </message>
    <message>
        <source>expected a name that ends in .png or .svg</source>
        <translation>Name mit der Endung .png oder .svg erwartet</translation>
    </message>
    <message>
        <source>expected a name that ends in .png; this build of Echelon cannot write SVG</source>
        <translation>Name mit der Endung .png erwartet; diese Ausgabe von Echelon kann kein SVG schreiben</translation>
    </message>
</context>
<context>
    <name>PlanFields</name>
    <message>
        <source>Arrives in the second wave</source>
        <translation>Kommt mit der zweiten Welle</translation>
    </message>
    <message>
        <source>Stand-off range</source>
        <translation>Kampfabstand</translation>
    </message>
    <message>
        <source>su</source>
        <translation>su</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Können</translation>
    </message>
    <message>
        <source>Helps in ramming, re-arming and changing target.</source>
        <translation>Hilft beim Rammen, Aufmunitionieren und Zielwechsel.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>⚠ %1 (no such target)</source>
        <translation>⚠ %1 (Ziel fehlt)</translation>
    </message>
    <message>
        <source>Kill target</source>
        <translation>Angriffsziel</translation>
    </message>
    <message>
        <source>Escort target</source>
        <translation>Eskortziel</translation>
    </message>
    <message>
        <source>Fighters dock at</source>
        <translation>Jäger landen auf</translation>
    </message>
    <message>
        <source>Fighters: %1</source>
        <translation>Jäger: %1</translation>
    </message>
    <message>
        <source>Pilot&apos;s behaviour</source>
        <translation>Verhalten des Piloten</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Options for its fighters</source>
        <translation>Optionen für seine Jäger</translation>
    </message>
</context>
<context>
    <name>PlotPicture</name>
    <message>
        <source>Escort states</source>
        <translation>Eskortzustände</translation>
    </message>
    <message>
        <source>%1 off station</source>
        <translation>Abstand: %1</translation>
    </message>
    <message>
        <source>Distance off station</source>
        <translation>Abstand zur Position</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Spielraum</translation>
    </message>
</context>
<context>
    <name>PreviewHelm</name>
    <message>
        <source>There is no enemy to target. Try Contact or Skirmish.</source>
        <translation>Es gibt keinen Gegner als Ziel. Versuch es mit „Feindkontakt“ oder „Scharmützel“.</translation>
    </message>
</context>
<context>
    <name>RecoveryFile</name>
    <message>
        <source>nothing can be written in this folder</source>
        <translation>in diesem Ordner lässt sich nichts schreiben</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>Saves</name>
    <message>
        <source>there is no such file or folder</source>
        <translation>diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>this is not a save: it holds no campaign.xml or campaign.zip</source>
        <translation>das ist kein Spielstand: campaign.xml oder campaign.zip fehlt</translation>
    </message>
</context>
<context>
    <name>ScaleBar</name>
    <message>
        <source>%1 su</source>
        <translation>%1 su</translation>
    </message>
</context>
<context>
    <name>ScenarioFields</name>
    <message>
        <source>Friendly</source>
        <translation>Eigene Seite</translation>
    </message>
    <message>
        <source>Figures and weapons</source>
        <translation>Werte und Waffen</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Beginnt in</translation>
    </message>
    <message>
        <source>Zone radius</source>
        <translation>Zonenradius</translation>
    </message>
    <message>
        <source>su</source>
        <translation>su</translation>
    </message>
    <message>
        <source>Hull damage</source>
        <translation>Rumpfschaden</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Scales the damage that gets past shields. At 0 no ship is lost.</source>
        <translation>Skaliert den Schaden, der durch die Schilde dringt. Bei 0 geht kein Schiff verloren.</translation>
    </message>
    <message>
        <source>Route speed</source>
        <translation>Routentempo</translation>
    </message>
    <message>
        <source>su/s</source>
        <translation>su/s</translation>
    </message>
    <message>
        <source>0 for as fast as it can.</source>
        <translation>0 für so schnell wie möglich.</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>Clear the route</source>
        <translation>Route löschen</translation>
    </message>
    <message>
        <source>To starboard</source>
        <translation>Nach Steuerbord</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Voraus</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>6 × 6</source>
        <translation>6 × 6</translation>
    </message>
    <message>
        <source>7 × 7</source>
        <translation>7 × 7</translation>
    </message>
    <message>
        <source>Holds its grid</source>
        <translation>Hält ihr Raster</translation>
    </message>
    <message>
        <source>Otherwise each ship goes its own way.</source>
        <translation>Sonst fliegt jedes Schiff für sich.</translation>
    </message>
    <message>
        <source>All arrive in the second wave</source>
        <translation>Alle kommen mit der zweiten Welle</translation>
    </message>
    <message>
        <source>Cell spacing</source>
        <translation>Feldabstand</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>90° is the way that the fleet faces at the start, and -90° is head on.</source>
        <translation>90° ist die Startrichtung der Flotte, -90° ist frontal entgegen.</translation>
    </message>
    <message>
        <source>Route starts at</source>
        <translation>Route beginnt bei</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Rumpf</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The wing being edited</source>
        <translation>Die bearbeitete Staffel</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Pilots keep within this distance of where the flagship starts.</source>
        <translation>Piloten bleiben in diesem Umkreis um den Startpunkt des Flaggschiffs.</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>The pilots follow the Battle Manual of another game. One of its ticks lasts this long.</source>
        <translation>Die Piloten folgen dem Battle Manual eines anderen Spiels. So lange dauert einer seiner Ticks.</translation>
    </message>
    <message>
        <source>Length unit</source>
        <translation>Längeneinheit</translation>
    </message>
    <message>
        <source>The pilots follow the Battle Manual of another game. One of its units is this long.</source>
        <translation>Die Piloten folgen dem Battle Manual eines anderen Spiels. So lang ist eine seiner Einheiten.</translation>
    </message>
    <message>
        <source>Holds its cell</source>
        <translation>Hält sein Feld</translation>
    </message>
</context>
<context>
    <name>ScenarioReader</name>
    <message>
        <source>expected a point, such as [0, 1500]</source>
        <translation>Punkt erwartet, etwa [0, 1500]</translation>
    </message>
    <message>
        <source>takes the scenario over the limit of %1 enemy ships</source>
        <translation>bringt das Szenario über die erlaubten %1 Gegnerschiffe</translation>
    </message>
</context>
<context>
    <name>SendDialogs</name>
    <message>
        <source>The Game and the Design Differ</source>
        <translation>Spiel und Entwurf unterscheiden sich</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>&amp;Take the Game&apos;s</source>
        <translation>Aus dem Spiel ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>&amp;Replace the Game&apos;s</source>
        <translation>Im Spiel &amp;ersetzen</translation>
    </message>
    <message>
        <source>Restore Earlier Wings</source>
        <translation>Frühere Staffeln wiederherstellen</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Replaced on %1. Wings: %2. Escort groups: %3.</source>
        <translation>Ersetzt am %1. Staffeln: %2. Eskortgruppen: %3.</translation>
    </message>
    <message>
        <source>In the copy</source>
        <translation>In der Kopie</translation>
    </message>
    <message>
        <source>Each send keeps a copy of the wings, escorts and spacing that it replaces. Restoring puts a copy into this design, which you can undo, and sends it.</source>
        <translation>Jedes Senden bewahrt eine Kopie der ersetzten Staffeln, Eskorten und Abstände auf. Das Wiederherstellen holt eine Kopie in diesen Entwurf, was du rückgängig machen kannst, und sendet ihn.</translation>
    </message>
    <message>
        <source>&amp;Restore and Send</source>
        <translation>&amp;Wiederherstellen und senden</translation>
    </message>
    <message>
        <source>The game has wings, escorts or spacing that this design has not seen, so nothing was sent. Taking the game&apos;s can be undone. Replacing them keeps a copy, under Game → Restore Earlier Wings.</source>
        <translation>Das Spiel hat Staffeln, Eskorten oder Abstände, die dieser Entwurf nicht kennt, daher wurde nichts gesendet. Das Übernehmen lässt sich rückgängig machen. Beim Ersetzen bleibt eine Kopie unter Spiel → Frühere Staffeln wiederherstellen.</translation>
    </message>
</context>
<context>
    <name>SendLock</name>
    <message>
        <source>another send is under way; try again in a moment</source>
        <translation>es wird gerade schon gesendet; versuch es gleich noch einmal</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message>
        <source>No formation code was found. A code starts with ECH1.</source>
        <translation>Kein Formationscode gefunden. Ein Code beginnt mit ECH1.</translation>
    </message>
    <message>
        <source>The text is too long to be a formation code: the limit is %L1 bytes.</source>
        <translation>Der Text ist zu lang für einen Formationscode: Erlaubt sind %L1 Bytes.</translation>
    </message>
    <message>
        <source>The code is damaged: part of it is missing. Copy all of it again.</source>
        <translation>Der Code ist beschädigt: Ein Teil fehlt. Kopiere ihn noch einmal ganz.</translation>
    </message>
    <message>
        <source>The code is damaged: some of its characters have changed. Copy it again.</source>
        <translation>Der Code ist beschädigt: Einige Zeichen wurden verändert. Kopiere ihn noch einmal.</translation>
    </message>
    <message>
        <source>The code is damaged, or needs a newer Echelon.</source>
        <translation>Der Code ist beschädigt oder braucht ein neueres Echelon.</translation>
    </message>
    <message>
        <source>The design has too many ships for one code. Share its wings one at a time.</source>
        <translation>Der Entwurf hat zu viele Schiffe für einen Code. Teile seine Staffeln einzeln.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 slots filled.</source>
        <translation>%1: %2 von %3 Slots besetzt.</translation>
    </message>
    <message>
        <source>All wings</source>
        <translation>Alle Staffeln</translation>
    </message>
    <message>
        <source>Escorts left out for want of a ship: %1.</source>
        <translation>Mangels Schiff ausgelassene Eskorten: %1.</translation>
    </message>
    <message>
        <source>It was made for a spacing of %1 by %2 su. Yours is kept, since all wings share it.</source>
        <translation>Er wurde für Abstände von %1 × %2 su gemacht. Deine bleiben, da sie für alle Staffeln gelten.</translation>
    </message>
</context>
<context>
    <name>ShipMenu</name>
    <message>
        <source>No ship to choose: add one to the fleet</source>
        <translation>Kein Schiff zur Wahl: Füge der Flotte eines hinzu</translation>
    </message>
    <message>
        <source>Drag others from the fleet</source>
        <translation>Weitere aus der Flotte herziehen</translation>
    </message>
</context>
<context>
    <name>ShipReader</name>
    <message>
        <source>an id cannot be empty</source>
        <translation>eine ID darf nicht leer sein</translation>
    </message>
    <message>
        <source>a point has two numbers, as in [10, -5]</source>
        <translation>ein Punkt hat zwei Zahlen, wie in [10, -5]</translation>
    </message>
</context>
<context>
    <name>ShipText</name>
    <message>
        <source>%1 DP</source>
        <translation>%1 DP</translation>
    </message>
    <message>
        <source>%1, level %2, %3</source>
        <comment>an officer and their personality</comment>
        <translation>%1, Stufe %2, %3</translation>
    </message>
    <message>
        <source>Lost: it is not in the fleet that you imported last. Replace it to fill its slots.</source>
        <translation>Verloren: Es fehlt in der zuletzt importierten Flotte. Ersetze es, um seine Slots zu besetzen.</translation>
    </message>
    <message>
        <source>It is mothballed, so it cannot deploy.</source>
        <translation>Es ist eingemottet und lässt sich nicht einsetzen.</translation>
    </message>
    <message>
        <source>It stays home. Tick it in the fleet to deploy it.</source>
        <translation>Es bleibt in Reserve. Hake es in der Flotte an, um es einzusetzen.</translation>
    </message>
    <message>
        <source>The hull &quot;%1&quot; was not found, so its size and figures are guesses.</source>
        <translation>Der Rumpf „%1“ wurde nicht gefunden; Größe und Werte sind geschätzt.</translation>
    </message>
    <message>
        <source>Meets the enemy with its guns and armour.</source>
        <translation>Stellt sich dem Gegner mit Geschützen und Panzerung.</translation>
    </message>
    <message>
        <source>Fast enough to work around the sides.</source>
        <translation>Schnell genug, um die Flanken zu umgehen.</translation>
    </message>
    <message>
        <source>Fires missiles from behind the line.</source>
        <translation>Feuert Raketen aus der zweiten Reihe.</translation>
    </message>
    <message>
        <source>Sends its fighters from behind the line.</source>
        <translation>Schickt seine Jäger aus der zweiten Reihe.</translation>
    </message>
    <message>
        <source>Slips in and out under a phase cloak.</source>
        <translation>Schlüpft unter Phasentarnung hinein und wieder heraus.</translation>
    </message>
    <message>
        <source>Not built to fight, so it is never chosen for a wing.</source>
        <translation>Nicht für den Kampf gebaut, daher nie für eine Staffel gewählt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hull mod and its effect</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>Insgesamt: %1</translation>
    </message>
    <message>
        <source>Since changed to %1, by the running game or by you.</source>
        <translation>Seither vom laufenden Spiel oder von dir auf %1 geändert.</translation>
    </message>
    <message>
        <source>%1 (typed)</source>
        <translation>%1 (eingegeben)</translation>
    </message>
    <message>
        <source>You typed this over the game&apos;s %1. Press Edit to reset it.</source>
        <translation>Du hast den Spielwert %1 überschrieben. Unter „Bearbeiten“ kannst du ihn zurücksetzen.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Zero-flux boost</source>
        <translation>Zero-Flux-Boost</translation>
    </message>
    <message>
        <source>Added to its top speed while it has no flux.</source>
        <translation>Kommt zum Höchsttempo hinzu, solange es keinen Flux hat.</translation>
    </message>
    <message>
        <source>Added to its top speed while it makes no flux.</source>
        <translation>Kommt zum Höchsttempo hinzu, solange es keinen Flux erzeugt.</translation>
    </message>
    <message>
        <source>Added to its top speed at any flux.</source>
        <translation>Kommt bei jedem Flux zum Höchsttempo hinzu.</translation>
    </message>
    <message>
        <source>Nav rating</source>
        <translation>Nav-Wert</translation>
    </message>
    <message>
        <source>Hull and flux</source>
        <translation>Rumpf und Flux</translation>
    </message>
    <message>
        <source>Deployment points</source>
        <translation>Einsatzpunkte (DP)</translation>
    </message>
    <message>
        <source>Hull integrity</source>
        <translation>Rumpfintegrität</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Flux capacity</source>
        <translation>Fluxkapazität</translation>
    </message>
    <message>
        <source>Flux dissipation</source>
        <translation>Fluxabbau</translation>
    </message>
    <message>
        <source>Shield flux per damage</source>
        <translation>Schildflux pro Schaden</translation>
    </message>
    <message>
        <source>Shield upkeep</source>
        <translation>Schildunterhalt</translation>
    </message>
    <message>
        <source>Point defence</source>
        <translation>Punktverteidigung</translation>
    </message>
    <message>
        <source>Each does %1 damage a second, for %2 flux.</source>
        <translation>Macht je %1 Schaden pro Sekunde, für %2 Flux.</translation>
    </message>
    <message>
        <source>A friend in the way blocks it.</source>
        <translation>Ein eigenes Schiff im Weg blockiert sie.</translation>
    </message>
    <message>
        <source>It fires past friends.</source>
        <translation>Sie feuert an eigenen Schiffen vorbei.</translation>
    </message>
    <message>
        <source>Range: %1 su</source>
        <translation>Reichweite: %1 su</translation>
    </message>
    <message>
        <source>Ammunition: %1</source>
        <translation>Munition: %1</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>%1 su</source>
        <translation>%1 su</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>%1, %2 su/s, replaced in %3 s</source>
        <comment>a kind of fighter</comment>
        <translation>%1, %2 su/s, ersetzt in %3 s</translation>
    </message>
    <message>
        <source>Hull mods</source>
        <translation>Hullmods</translation>
    </message>
    <message>
        <source>S-mod</source>
        <translation>S-Mod</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Nicht eingerechnet</translation>
    </message>
    <message>
        <source>It comes from another mod, so Echelon cannot work out its effect. Pull the fleet from the running game to get the true figures.</source>
        <translation>Sie stammt aus einer anderen Mod, daher kann Echelon ihre Wirkung nicht berechnen. Hol die Flotte aus dem laufenden Spiel, um die echten Werte zu bekommen.</translation>
    </message>
</context>
<context>
    <name>SuggestText</name>
    <message>
        <source>Battle line</source>
        <translation>Schlachtlinie</translation>
    </message>
    <message>
        <source>Defensive ring</source>
        <translation>Verteidigungsring</translation>
    </message>
    <message>
        <source>Advance</source>
        <comment>a formation</comment>
        <translation>Vormarsch</translation>
    </message>
    <message>
        <source>A wing needs a commander, and one more warship that deploys and is in no escort group.</source>
        <translation>Eine Staffel braucht ein Führungsschiff und ein weiteres eingesetztes Kriegsschiff, das in keiner Eskortgruppe ist.</translation>
    </message>
    <message>
        <source>For when you are surrounded: the tips of the line fold back, and guns face every way.</source>
        <translation>Wenn du umzingelt bist: Die Enden der Linie klappen zurück, und die Geschütze zeigen in alle Richtungen.</translation>
    </message>
    <message>
        <source>For closing in: the middle of the line pushes ahead, and the flanks trail.</source>
        <translation>Zum Aufschließen: Die Mitte der Linie stößt vor, die Flanken folgen.</translation>
    </message>
    <message>
        <source>For a wider enemy: the port flank strikes, while the starboard flank falls back so that it cannot be turned.</source>
        <translation>Gegen einen breiteren Gegner: Die Backbordflanke greift an, die Steuerbordflanke weicht zurück, damit sie nicht umgangen wird.</translation>
    </message>
    <message>
        <source>For a stand-up fight: gun ships abreast, so that none blocks another&apos;s fire.</source>
        <translation>Für den offenen Schlagabtausch: Geschützschiffe nebeneinander, damit keines dem anderen die Schusslinie nimmt.</translation>
    </message>
    <message>
        <source>Damage per second: %1 ahead, %2 to port, %3 to starboard, %4 astern</source>
        <translation>Schaden pro Sekunde: %1 voraus, %2 nach Backbord, %3 nach Steuerbord, %4 achtern</translation>
    </message>
    <message>
        <source>Time to form from the battle line: %1</source>
        <translation>Formierzeit aus der Schlachtlinie: %1</translation>
    </message>
    <message>
        <source>Armour meets the enemy: %1.</source>
        <translation>Die Panzerung steht vorn: %1.</translation>
    </message>
    <message>
        <source>%1 commands from behind the gun ships, since it could not hold the line.</source>
        <translation>%1 führt hinter den Geschützschiffen, da es die Linie nicht halten könnte.</translation>
    </message>
    <message>
        <source>Behind the armour: %1.</source>
        <translation>Hinter der Panzerung: %1.</translation>
    </message>
    <message>
        <source>There are too few gun ships to shelter %1.</source>
        <translation>Es gibt zu wenige Geschützschiffe, um %1 zu decken.</translation>
    </message>
    <message>
        <source>Fast ships take the flanks: %1.</source>
        <translation>Schnelle Schiffe übernehmen die Flanken: %1.</translation>
    </message>
    <message>
        <source>With a broadside facing out: %1.</source>
        <translation>Mit der Breitseite nach außen: %1.</translation>
    </message>
    <message>
        <source>%1 has its Escort Package at full strength, from %2.</source>
        <translation>%1 hat sein Escort Package in voller Stärke, dank %2.</translation>
    </message>
    <message>
        <source>Watching the stern: %1.</source>
        <translation>Sichert das Heck: %1.</translation>
    </message>
    <message>
        <source>Now deployed: %1.</source>
        <translation>Jetzt eingesetzt: %1.</translation>
    </message>
    <message>
        <source>Now staying home: %1.</source>
        <translation>Jetzt in Reserve: %1.</translation>
    </message>
    <message>
        <source>Spacing %1 × %2, for guns that reach about %4 and hulls that need %3</source>
        <translation>Abstände %1 × %2, für Geschütze mit etwa %4 Reichweite und Rümpfe, die %3 brauchen</translation>
    </message>
    <message>
        <source>Spacing %1 × %2, for hulls that need %3</source>
        <translation>Abstände %1 × %2, für Rümpfe, die %3 brauchen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 is escorted by ships that the line can spare: %2</source>
        <translation>%1 wird von Schiffen eskortiert, die die Linie entbehren kann: %2</translation>
    </message>
    <message>
        <source>The grid has no room for %1.</source>
        <translation>Im Raster ist kein Platz für %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>For a smaller enemy: the flanks swing forward to wrap around it.</source>
        <translation>Gegen einen kleineren Gegner: Die Flanken schwenken vor und umfassen ihn.</translation>
    </message>
    <message>
        <source>For an enemy that flees: the fast ships run ahead, and the rest hold the line.</source>
        <translation>Gegen einen fliehenden Gegner: Die schnellen Schiffe eilen voraus, der Rest hält die Linie.</translation>
    </message>
    <message>
        <source>The deployed ships cost %1 of %2 DP.</source>
        <translation>Eingesetzt sind %1 von %2 DP.</translation>
    </message>
    <message>
        <source>Hull hits on the way here from the other wings: %1</source>
        <translation>Kollisionen beim Wechsel aus den anderen Staffeln: %1</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
</context>
<context>
    <name>TraceReader</name>
    <message>
        <source>the id &quot;%1&quot; belongs to an earlier ship too</source>
        <translation>die ID „%1“ gehört schon einem früheren Schiff</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither in the fleet nor among the hostiles</source>
        <translation>„%1“ ist weder in der Flotte noch unter den Gegnern</translation>
    </message>
    <message>
        <source>expected W1 to W9 or toggle, but found &quot;%1&quot;</source>
        <translation>W1 bis W9 oder toggle erwartet, aber „%1“ gefunden</translation>
    </message>
</context>
<context>
    <name>TrialText</name>
    <message>
        <source>From the front</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>From a flank</source>
        <translation>Von der Flanke</translation>
    </message>
    <message>
        <source>From the rear</source>
        <translation>Von hinten</translation>
    </message>
    <message>
        <source>DP lost</source>
        <translation>Verlorene DP</translation>
    </message>
    <message>
        <source>Enemy DP lost</source>
        <translation>DP-Verlust des Gegners</translation>
    </message>
    <message>
        <source>Guns bearing</source>
        <translation>Geschütze im Ziel</translation>
    </message>
    <message>
        <source>Fire held</source>
        <translation>Feuer blockiert</translation>
    </message>
    <message>
        <source>Damage to support</source>
        <translation>Schaden an Unterstützern</translation>
    </message>
    <message>
        <source>Off station</source>
        <translation>Nicht auf Position</translation>
    </message>
    <message>
        <source>The deployment points of the ships that you lost.</source>
        <translation>Die Einsatzpunkte der Schiffe, die du verloren hast.</translation>
    </message>
    <message>
        <source>The deployment points of the ships that the enemy lost.</source>
        <translation>Die Einsatzpunkte der Schiffe, die der Gegner verloren hat.</translation>
    </message>
    <message>
        <source>How often a gun that bore on an enemy ship held its fire, because a friend was in the line.</source>
        <translation>Wie oft ein Geschütz mit einem Gegnerschiff im Ziel nicht feuerte, weil ein eigenes Schiff in der Schusslinie war.</translation>
    </message>
    <message>
        <source>How much of the fighting your ships spent more than %1 su from their stations.</source>
        <translation>Der Anteil des Gefechts, in dem deine Schiffe mehr als %1 su von ihren Positionen entfernt waren.</translation>
    </message>
    <message>
        <source>Formation off</source>
        <translation>Formation aus</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>You lost %1 of %2 DP, and the enemy %3 of %4.</source>
        <translation>Du hast %1 von %2 DP verloren, der Gegner %3 von %4.</translation>
    </message>
    <message>
        <source>Only %1 fought, so there is nothing to compare.</source>
        <translation>Nur %1 hat gekämpft, also gibt es nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>These runs cannot tell %1 apart.</source>
        <translation>Diese Gefechte zeigen keinen Unterschied zwischen %1.</translation>
    </message>
    <message>
        <source>%1 did best, and came out %2 DP ahead of %3.</source>
        <translation>%1 war am besten und lag %2 DP vor %3.</translation>
    </message>
    <message>
        <source>These runs cannot tell %1 apart, but %2 came out %3 DP ahead of %4.</source>
        <translation>Diese Gefechte zeigen keinen Unterschied zwischen %1, aber %2 lag %3 DP vor %4.</translation>
    </message>
    <message>
        <source>The pilots are not the game&apos;s AI, so trials compare formations and do not forecast a battle.</source>
        <translation>Die Piloten sind nicht die KI des Spiels; Testgefechte vergleichen also Formationen und sagen kein Gefecht voraus.</translation>
    </message>
    <message>
        <source>How long your average gun had an enemy ship in range, in its arc and in the clear. Heavier guns count for more.</source>
        <translation>Wie lange ein durchschnittliches Geschütz ein Gegnerschiff in Reichweite, im Feuerwinkel und in freier Schusslinie hatte. Schwere Geschütze zählen mehr.</translation>
    </message>
    <message>
        <source>The hull points that your carriers and missile ships lost.</source>
        <translation>Die Rumpfpunkte, die deine Träger und Raketenschiffe verloren haben.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>TuningText</name>
    <message>
        <source>Column spacing goes from %1 to %2</source>
        <translation>Der Spaltenabstand ändert sich von %1 auf %2</translation>
    </message>
    <message>
        <source>Row spacing goes from %1 to %2</source>
        <translation>Der Reihenabstand ändert sich von %1 auf %2</translation>
    </message>
    <message>
        <source>Nothing better was found within these limits.</source>
        <translation>In diesen Grenzen wurde nichts Besseres gefunden.</translation>
    </message>
    <message>
        <source>Tuning gains little within these limits.</source>
        <translation>In diesen Grenzen bringt das Optimieren wenig.</translation>
    </message>
    <message>
        <source>%1: %2 moves from %3 to %4</source>
        <translation>%1: %2 zieht von %3 nach %4</translation>
    </message>
    <message>
        <source>%1: %2 (%3) and %4 (%5) trade places</source>
        <translation>%1: %2 (%3) und %4 (%5) tauschen die Plätze</translation>
    </message>
    <message>
        <source>The paths of %1 and %2 still cross in %3. Moving one of them by hand may part them.</source>
        <translation>Die Wege von %1 und %2 kreuzen sich in %3 noch immer. Eines von Hand zu verschieben, kann helfen.</translation>
    </message>
</context>
<context>
    <name>XStreamGraph</name>
    <message>
        <source>the references form a loop</source>
        <translation>die Verweise bilden eine Schleife</translation>
    </message>
</context>
<context>
    <name>XmlStream</name>
    <message>
        <source>it holds no campaign.xml</source>
        <translation>enthält keine campaign.xml</translation>
    </message>
    <message>
        <source>it is over the limit of %1 GB unpacked</source>
        <translation>ist entpackt größer als die erlaubten %1 GB</translation>
    </message>
    <message>
        <source>it holds more than its stated size</source>
        <translation>enthält mehr als die angegebene Größe</translation>
    </message>
    <message>
        <source>a tag is over the limit of %1 MB</source>
        <translation>ein Tag ist größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>the file ends too soon; the game may still be writing it</source>
        <translation>die Datei endet zu früh; vielleicht schreibt das Spiel sie noch</translation>
    </message>
    <message>
        <source>this is not sound XML: %1</source>
        <translation>das ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>tags are nested beyond the limit of %1 levels</source>
        <translation>Tags sind tiefer als die erlaubten %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>the game&apos;s files have no DOCTYPE</source>
        <translation>die Dateien des Spiels haben keinen DOCTYPE</translation>
    </message>
</context>
<context>
    <name>echelon::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>F&amp;leet</source>
        <translation>&amp;Flotte</translation>
    </message>
    <message>
        <source>&amp;Wing</source>
        <translation>&amp;Staffel</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>S&amp;zenario</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>&amp;Vorschau</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>S&amp;piel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>(no key)</source>
        <translation>(keine Taste)</translation>
    </message>
</context>
<context>
    <name>echelon::ArcsView</name>
    <message>
        <source>Weapon arcs</source>
        <translation>Feuerwinkel</translation>
    </message>
    <message>
        <source>A longer arc is a longer range, but ranges are not to scale with the hull.</source>
        <translation>Ein längerer Bogen bedeutet mehr Reichweite, aber nicht im Maßstab des Rumpfs.</translation>
    </message>
</context>
<context>
    <name>echelon::BridgeActions</name>
    <message>
        <source>&amp;Send to Game</source>
        <translation>Ans Spiel &amp;senden</translation>
    </message>
    <message>
        <source>Put these wings and escorts into your campaign.</source>
        <translation>Überträgt diese Staffeln und Eskorten in deine Kampagne.</translation>
    </message>
    <message>
        <source>Remove the &amp;Bridge…</source>
        <translation>&amp;Bridge entfernen…</translation>
    </message>
    <message>
        <source>A design with errors cannot be sent. Findings lists them all.</source>
        <translation>Ein Entwurf mit Fehlern lässt sich nicht senden. Unter „Befunde“ stehen alle.</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>&amp;Install and Send</source>
        <translation>&amp;Installieren und senden</translation>
    </message>
    <message>
        <source>Replace the ships that your campaign lacks, or their slots stay empty: %1.</source>
        <translation>Ersetze die Schiffe, die deiner Kampagne fehlen, sonst bleiben ihre Slots leer: %1.</translation>
    </message>
    <message>
        <source>Sent. The game takes the design on the campaign map.</source>
        <translation>Gesendet. Das Spiel übernimmt den Entwurf auf der Kampagnenkarte.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Remove Echelon Bridge from the game? Wings that the game has taken stay in your campaign.</source>
        <translation>Echelon Bridge aus dem Spiel entfernen? Bereits übernommene Staffeln bleiben in deiner Kampagne.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>The bridge was removed.</source>
        <translation>Die Bridge wurde entfernt.</translation>
    </message>
    <message>
        <source>The bridge was not removed.</source>
        <translation>Die Bridge wurde nicht entfernt.</translation>
    </message>
    <message>
        <source>Restore &amp;Earlier Wings…</source>
        <translation>Frühere Staffeln &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Bring back what a send replaced in the game.</source>
        <translation>Holt zurück, was ein Senden im Spiel ersetzt hat.</translation>
    </message>
    <message>
        <source>Sending adds a small mod, Echelon Bridge, to the game. It gives this campaign the design&apos;s wings and escorts, and keeps a copy of any that it replaces.</source>
        <translation>Das Senden fügt dem Spiel eine kleine Mod hinzu, Echelon Bridge. Sie gibt dieser Kampagne die Staffeln und Eskorten des Entwurfs und bewahrt eine Kopie von allem auf, was sie ersetzt.</translation>
    </message>
    <message>
        <source>The design was not sent. Nothing has changed.</source>
        <translation>Der Entwurf wurde nicht gesendet. Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>The earlier send could not be withdrawn.</source>
        <translation>Die frühere Sendung ließ sich nicht zurückziehen.</translation>
    </message>
    <message>
        <source>Take the game&apos;s spacing</source>
        <translation>Abstände des Spiels übernehmen</translation>
    </message>
    <message>
        <source>Load your campaign. The wings arrive on the campaign map.</source>
        <translation>Lade deine Kampagne. Die Staffeln kommen auf der Kampagnenkarte an.</translation>
    </message>
    <message>
        <source>Sent. What is left for you:</source>
        <translation>Gesendet. Das bleibt für dich zu tun:</translation>
    </message>
    <message>
        <source>You loaded a save from before your last send. Its wings were left as they are.</source>
        <translation>Du hast einen Spielstand von vor dem letzten Senden geladen. Seine Staffeln blieben unverändert.</translation>
    </message>
    <message>
        <source>Send Again</source>
        <translation>Erneut senden</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>The game has wings that this design has not seen, so it kept them.</source>
        <translation>Das Spiel hat Staffeln, die dieser Entwurf nicht kennt, und hat sie behalten.</translation>
    </message>
    <message>
        <source>The game did not take the design: %1</source>
        <translation>Das Spiel hat den Entwurf nicht übernommen: %1</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>No send has replaced anything in this design&apos;s campaign.</source>
        <translation>In der Kampagne dieses Entwurfs hat noch kein Senden etwas ersetzt.</translation>
    </message>
    <message>
        <source>For another campaign&apos;s wings, import its save first.</source>
        <translation>Für die Staffeln einer anderen Kampagne importiere zuerst ihren Spielstand.</translation>
    </message>
    <message>
        <source>Restore earlier wings</source>
        <translation>Frühere Staffeln wiederherstellen</translation>
    </message>
</context>
<context>
    <name>echelon::BridgeWatch</name>
    <message>
        <source>An earlier Echelon had left a design that would replace the wings of any campaign. It was withdrawn.</source>
        <translation>Ein früheres Echelon hatte einen Entwurf hinterlassen, der die Staffeln jeder Kampagne ersetzt hätte. Er wurde zurückgezogen.</translation>
    </message>
</context>
<context>
    <name>echelon::CampaignNotices</name>
    <message>
        <source>This is an example. Your newest save is %1, of %2.</source>
        <translation>Das ist ein Beispiel. Dein neuester Spielstand ist %1, vom %2.</translation>
    </message>
    <message>
        <source>Import It</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>This is an example. For your own fleet, show Echelon where Starsector is.</source>
        <translation>Das ist ein Beispiel. Für deine eigene Flotte zeig Echelon, wo Starsector liegt.</translation>
    </message>
    <message>
        <source>Find the Game…</source>
        <translation>Spiel suchen…</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>Your fleet is here, and has no wings yet.</source>
        <translation>Deine Flotte ist da und hat noch keine Staffeln.</translation>
    </message>
    <message>
        <source>Suggest Wings…</source>
        <translation>Staffeln vorschlagen…</translation>
    </message>
    <message>
        <source>Lost: %1.</source>
        <translation>Verloren: %1.</translation>
    </message>
    <message>
        <source>New: %1.</source>
        <translation>Neu: %1.</translation>
    </message>
    <message>
        <source>Refitted: %1.</source>
        <translation>Umgerüstet: %1.</translation>
    </message>
    <message>
        <source>Your fleet has changed.</source>
        <translation>Deine Flotte hat sich verändert.</translation>
    </message>
    <message>
        <source>Update Design</source>
        <translation>Entwurf aktualisieren</translation>
    </message>
    <message>
        <source>Update the fleet</source>
        <translation>Flotte aktualisieren</translation>
    </message>
    <message>
        <source>No spare ship suits the place of %1.</source>
        <translation>Kein freies Schiff passt auf den Platz von %1.</translation>
    </message>
    <message>
        <source>%1 takes the place of %2.</source>
        <translation>%1 übernimmt den Platz von %2.</translation>
    </message>
    <message>
        <source>Send to Game</source>
        <translation>Ans Spiel senden</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>echelon::ClassModel</name>
    <message>
        <source>A slot for the first deployed ship of this size that has no other</source>
        <translation>Ein Slot für das erste eingesetzte Schiff dieser Größe, das keinen anderen hat</translation>
    </message>
</context>
<context>
    <name>echelon::CodeActions</name>
    <message>
        <source>Copy the Win&amp;g&apos;s Code</source>
        <translation>&amp;Code der Staffel kopieren</translation>
    </message>
    <message>
        <source>One line that any player can paste to get this wing, fitted to their own fleet.</source>
        <translation>Eine Zeile, die jeder einfügen kann, um diese Staffel passend zur eigenen Flotte zu bekommen.</translation>
    </message>
    <message>
        <source>Copy the &amp;Design&apos;s Code</source>
        <translation>Code &amp;des Entwurfs kopieren</translation>
    </message>
    <message>
        <source>One line with all wings, the escorts and the spacing.</source>
        <translation>Eine Zeile mit allen Staffeln, den Eskorten und den Abständen.</translation>
    </message>
    <message>
        <source>Place some ships first.</source>
        <translation>Platziere zuerst ein paar Schiffe.</translation>
    </message>
    <message>
        <source>Copied a code of %1 characters. It holds no names.</source>
        <translation>Code mit %1 Zeichen kopiert. Er enthält keine Namen.</translation>
    </message>
    <message>
        <source>Paste into %1</source>
        <translation>In %1 einfügen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>No wing is empty.</source>
        <translation>Keine Staffel ist leer.</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>This code is a whole design. It takes the place of all your wings and escorts.</source>
        <translation>Dieser Code ist ein ganzer Entwurf. Er ersetzt alle deine Staffeln und Eskorten.</translation>
    </message>
    <message>
        <source>Replace Them</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Fit a layout to the fleet</source>
        <translation>Aufstellung an die Flotte anpassen</translation>
    </message>
    <message>
        <source>Change the spacing</source>
        <translation>Abstände ändern</translation>
    </message>
    <message>
        <source>Use Its Spacing</source>
        <translation>Seine Abstände nehmen</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
</context>
<context>
    <name>echelon::CommandList</name>
    <message>
        <source>No command matches.</source>
        <translation>Kein Befehl passt.</translation>
    </message>
    <message>
        <source>Search by name, menu or key</source>
        <translation>Nach Name, Menü oder Taste suchen</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>Befehle durchsuchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
</context>
<context>
    <name>echelon::CommandSearch</name>
    <message>
        <source>Search &amp;Commands…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Search Commands</source>
        <translation>Befehl suchen</translation>
    </message>
</context>
<context>
    <name>echelon::ComparisonView</name>
    <message>
        <source>Flying…</source>
        <translation>Flug läuft…</translation>
    </message>
    <message>
        <source>Timeline of both runs</source>
        <translation>Zeitleiste beider Flüge</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Marks above are hull hits on the left, and marks below on the right.</source>
        <translation>Marken oben sind Kollisionen links, Marken unten Kollisionen rechts.</translation>
    </message>
    <message>
        <source>%1: hull hits %2</source>
        <translation>%1: Kollisionen %2</translation>
    </message>
</context>
<context>
    <name>echelon::CoverPanel</name>
    <message>
        <source>Cover</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>&amp;Fire</source>
        <translation>&amp;Feuer</translation>
    </message>
    <message>
        <source>The fire that can reach each place, where ships turn to aim and friends block their lines</source>
        <translation>Das Feuer, das jede Stelle erreichen kann, wenn Schiffe sich zum Zielen drehen und eigene Schiffe die Schusslinie blockieren</translation>
    </message>
    <message>
        <source>&amp;Arcs</source>
        <translation>&amp;Winkel</translation>
    </message>
    <message>
        <source>Where the guns point while every ship faces ahead</source>
        <translation>Wohin die Geschütze zeigen, wenn jedes Schiff voraus blickt</translation>
    </message>
    <message>
        <source>&amp;Point Defence</source>
        <translation>&amp;Punktverteidigung</translation>
    </message>
    <message>
        <source>Where point defence can shoot down missiles and fighters</source>
        <translation>Wo die Punktverteidigung Raketen und Jäger abschießen kann</translation>
    </message>
    <message>
        <source>Co&amp;ver Map</source>
        <translation>Abde&amp;ckungskarte</translation>
    </message>
</context>
<context>
    <name>echelon::CoverView</name>
    <message>
        <source>Cover map</source>
        <translation>Abdeckungskarte</translation>
    </message>
    <message>
        <source>Place ships on the grid to see the fire that they bring to bear.</source>
        <translation>Platziere Schiffe im Raster, um ihre Feuerkraft zu sehen.</translation>
    </message>
</context>
<context>
    <name>echelon::CuePage</name>
    <message>
        <source>Remove the Chosen C&amp;ue</source>
        <translation>Gewähltes &amp;Ereignis entfernen</translation>
    </message>
    <message>
        <source>Remove Cue</source>
        <translation>Ereignis entfernen</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>Wechsel zu</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Edit Cue</source>
        <translation>Ereignis bearbeiten</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
</context>
<context>
    <name>echelon::DifferencesView</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>admiral</source>
        <translation>Admiral</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>In this design</source>
        <translation>In diesem Entwurf</translation>
    </message>
    <message>
        <source>columns %1, rows %2</source>
        <translation>Spalten %1, Reihen %2</translation>
    </message>
    <message>
        <source>Spacing, for all campaigns</source>
        <translation>Abstände, für alle Kampagnen</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Keine Unterschiede</translation>
    </message>
    <message>
        <source>Slots: %1</source>
        <translation>Slots: %1</translation>
    </message>
    <message>
        <source>Escorts of %1</source>
        <translation>Eskorten von %1</translation>
    </message>
</context>
<context>
    <name>echelon::DiskChanges</name>
    <message>
        <source>Reloaded %1, which another program changed. Undo brings back what you had.</source>
        <translation>%1 wurde von einem anderen Programm geändert und neu geladen. „Rückgängig“ holt deinen Stand zurück.</translation>
    </message>
    <message>
        <source>Another program has changed this file, and you have unsaved edits.</source>
        <translation>Ein anderes Programm hat diese Datei geändert, und du hast ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>The file has been deleted or moved. Save the design to keep it.</source>
        <translation>Die Datei wurde gelöscht oder verschoben. Speichere den Entwurf, um ihn zu behalten.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>The file has changed and no longer opens (%1). Your design is still here.</source>
        <translation>Die Datei wurde geändert und lässt sich nicht mehr öffnen (%1). Dein Entwurf ist noch da.</translation>
    </message>
    <message>
        <source>A saved design has no comments, so the file as you typed it was kept beside it, as %1.</source>
        <translation>Ein gespeicherter Entwurf hat keine Kommentare, daher liegt deine handgeschriebene Datei als %1 daneben.</translation>
    </message>
</context>
<context>
    <name>echelon::Document</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Reload the file</source>
        <translation>Datei neu laden</translation>
    </message>
</context>
<context>
    <name>echelon::EnemyDialog</name>
    <message>
        <source>Other &amp;Ships</source>
        <translation>Andere &amp;Schiffe</translation>
    </message>
    <message>
        <source>Choose an Enemy</source>
        <translation>Gegner wählen</translation>
    </message>
    <message>
        <source>DP</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>Draws another fleet of the same faction and size.</source>
        <translation>Würfelt eine andere Flotte derselben Fraktion und Größe aus.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>The enemy&apos;s ships</source>
        <translation>Die Schiffe des Gegners</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Search the enemies</source>
        <translation>Gegner durchsuchen</translation>
    </message>
    <message>
        <source>Another &amp;Design…</source>
        <translation>Anderer &amp;Entwurf…</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Fraktionen</translation>
    </message>
    <message>
        <source>Factions: set Game → Game Folders to fight the game&apos;s own</source>
        <translation>Fraktionen: Lege Spiel → Spielordner fest, um gegen die des Spiels zu kämpfen</translation>
    </message>
    <message>
        <source>Reading the fleets in the save…</source>
        <translation>Flotten im Spielstand werden gelesen…</translation>
    </message>
    <message>
        <source>Fleets in the save: %1</source>
        <translation>Flotten im Spielstand: %1</translation>
    </message>
    <message>
        <source>The save cannot be read. %1</source>
        <translation>Der Spielstand lässt sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>Fight Another Design</source>
        <translation>Gegen einen anderen Entwurf kämpfen</translation>
    </message>
    <message>
        <source>Designs (*.json);;All files (*)</source>
        <translation>Entwürfe (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The design could not be opened.</source>
        <translation>Der Entwurf ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>&amp;Add to Enemy</source>
        <translation>Zum Gegner &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Choose an enemy in the list.</source>
        <translation>Wähle einen Gegner aus der Liste.</translation>
    </message>
    <message>
        <source>An enemy needs from 1 to %L1 ships that deploy.</source>
        <translation>Ein Gegner braucht 1 bis %L1 eingesetzte Schiffe.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Size of the enemy&apos;s fleet</source>
        <translation>Größe der gegnerischen Flotte</translation>
    </message>
    <message>
        <source>Search by name, faction, system or hull</source>
        <translation>Name, Fraktion, System oder Rumpf</translation>
    </message>
    <message>
        <source>Mix &amp;Hulls…</source>
        <translation>&amp;Rümpfe mischen…</translation>
    </message>
    <message>
        <source>Fleets of one variant</source>
        <translation>Flotten aus einer Variante</translation>
    </message>
    <message>
        <source>Mixed hulls</source>
        <translation>Gemischte Rümpfe</translation>
    </message>
</context>
<context>
    <name>echelon::EnemyList</name>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>DP</source>
        <translation>DP</translation>
    </message>
</context>
<context>
    <name>echelon::EscortDiagram</name>
    <message>
        <source>Escort stations, to scale</source>
        <translation>Eskortpositionen, maßstabsgetreu</translation>
    </message>
    <message>
        <source>Escorts stay with one ship instead of flying in a wing. Press Group and pick the ship to protect.</source>
        <translation>Eskorten bleiben bei einem Schiff, statt in einer Staffel zu fliegen. Drücke „Gruppe“ und wähle das zu schützende Schiff.</translation>
    </message>
</context>
<context>
    <name>echelon::EscortPanel</name>
    <message>
        <source>Press Escort, or drag ships here.</source>
        <translation>Drücke „Eskorte“ oder zieh Schiffe hierher.</translation>
    </message>
    <message>
        <source>Escort group</source>
        <translation>Eskortgruppe</translation>
    </message>
    <message>
        <source>Escorts</source>
        <translation>Eskorten</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Start an escort group around a ship</source>
        <translation>Eine Eskortgruppe um ein Schiff bilden</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>Eskorte</translation>
    </message>
    <message>
        <source>Add an escort to this group, which holds up to %1</source>
        <translation>Dieser Gruppe eine Eskorte hinzufügen (höchstens %1)</translation>
    </message>
    <message>
        <source>Esc&amp;orts</source>
        <translation>&amp;Eskorten</translation>
    </message>
    <message>
        <source>Set the role to %1</source>
        <translation>Rolle auf „%1“ setzen</translation>
    </message>
    <message>
        <source>Reorder escorts</source>
        <translation>Eskorten umsortieren</translation>
    </message>
    <message>
        <source>Escorts of one role take their stations in this order.</source>
        <translation>Eskorten derselben Rolle besetzen ihre Positionen in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Dis&amp;miss Escort</source>
        <translation>Eskorte &amp;entlassen</translation>
    </message>
    <message>
        <source>Dismiss an escort</source>
        <translation>Eskorte entlassen</translation>
    </message>
    <message>
        <source>Disband Group</source>
        <translation>Gruppe auflösen</translation>
    </message>
    <message>
        <source>Disband an escort group</source>
        <translation>Eskortgruppe auflösen</translation>
    </message>
    <message>
        <source>Start an escort group around %1</source>
        <translation>Eskortgruppe um %1 bilden</translation>
    </message>
    <message>
        <source>A group holds at most %1 escorts.</source>
        <translation>Eine Gruppe hat höchstens %1 Eskorten.</translation>
    </message>
    <message>
        <source>Have %1 escort %2</source>
        <translation>%2 von %1 eskortieren lassen</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>echelon::ExampleActions</name>
    <message>
        <source>A &amp;Whole Fleet</source>
        <translation>Eine &amp;ganze Flotte</translation>
    </message>
    <message>
        <source>T&amp;ightness Under Fire</source>
        <translation>&amp;Bindung unter Beschuss</translation>
    </message>
    <message>
        <source>&amp;Escort Roles</source>
        <translation>&amp;Eskortrollen</translation>
    </message>
    <message>
        <source>A Switch That Needs &amp;Tuning</source>
        <translation>Ein Wechsel zum &amp;Optimieren</translation>
    </message>
    <message>
        <source>Class Sl&amp;ots for Any Fleet</source>
        <translation>&amp;Klassen-Slots für jede Flotte</translation>
    </message>
    <message>
        <source>Guards keep station, the Support goes forward to fire, and the Brawler falls back to vent.</source>
        <translation>Garden halten die Position, der Support rückt zum Feuern vor, und der Brawler fällt zurück, um Flux abzubauen.</translation>
    </message>
    <message>
        <source>These slots ask for a size and name no ship, so the same wings fit any fleet.</source>
        <translation>Diese Slots verlangen eine Größe statt eines Schiffs, also passen dieselben Staffeln zu jeder Flotte.</translation>
    </message>
    <message>
        <source>Three identical ships want to chase the enemy. Defend is lured away, Hold strays a little, and Lock barely moves.</source>
        <translation>Drei gleiche Schiffe wollen den Gegner jagen. „Decken“ lässt sich weglocken, „Halten“ weicht etwas ab, und „Lock“ rührt sich kaum.</translation>
    </message>
    <message>
        <source>These ships cross paths and collide when you switch wings. Tune the design to untangle them.</source>
        <translation>Diese Schiffe kreuzen sich beim Staffelwechsel und kollidieren. Optimiere den Entwurf, um sie zu entwirren.</translation>
    </message>
</context>
<context>
    <name>echelon::FigureBox</name>
    <message>
        <source>This figure is outside its limits.</source>
        <translation>Dieser Wert liegt außerhalb seiner Grenzen.</translation>
    </message>
</context>
<context>
    <name>echelon::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export Config…</source>
        <translation>Konfiguration &amp;exportieren…</translation>
    </message>
    <message>
        <source>Save your changes to this design?</source>
        <translation>Änderungen an diesem Entwurf speichern?</translation>
    </message>
    <message>
        <source>Open a Design</source>
        <translation>Entwurf öffnen</translation>
    </message>
    <message>
        <source>Designs (*.json);;All files (*)</source>
        <translation>Entwürfe (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The design could not be opened.</source>
        <translation>Der Entwurf ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Another program has changed this file since you opened it. Overwrite its changes?</source>
        <translation>Ein anderes Programm hat diese Datei seit dem Öffnen geändert. Seine Änderungen überschreiben?</translation>
    </message>
    <message>
        <source>Save the Design</source>
        <translation>Entwurf speichern</translation>
    </message>
    <message>
        <source>Designs (*.json)</source>
        <translation>Entwürfe (*.json)</translation>
    </message>
    <message>
        <source>fleet</source>
        <translation>flotte</translation>
    </message>
    <message>
        <source>The design was not saved.</source>
        <translation>Der Entwurf wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>A design with errors cannot be exported. Findings lists them all.</source>
        <translation>Ein Entwurf mit Fehlern lässt sich nicht exportieren. Unter „Befunde“ stehen alle.</translation>
    </message>
    <message>
        <source>Export the Config to a Folder</source>
        <translation>Konfiguration in einen Ordner exportieren</translation>
    </message>
    <message>
        <source>The config was exported, laid out as in a game folder.</source>
        <translation>Die Konfiguration wurde exportiert, aufgebaut wie ein Spielordner.</translation>
    </message>
    <message>
        <source>The config was not exported.</source>
        <translation>Die Konfiguration wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>Your last design was not reopened. %1</source>
        <translation>Dein letzter Entwurf wurde nicht wieder geöffnet. %1</translation>
    </message>
</context>
<context>
    <name>echelon::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Fi&amp;x the Selected Finding</source>
        <translation>Gewählten &amp;Befund beheben</translation>
    </message>
    <message>
        <source>And %1 more. &quot;echelon-cli validate&quot; lists them all.</source>
        <translation>Und %1 mehr. „echelon-cli validate“ listet alle auf.</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>Optimieren…</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Nothing to fix.</source>
        <translation>Nichts zu beheben.</translation>
    </message>
    <message>
        <source>Checking the wings…</source>
        <translation>Staffeln werden geprüft…</translation>
    </message>
    <message>
        <source>That finding changed with your last edit, so nothing was fixed.</source>
        <translation>Dieser Befund hat sich mit deiner letzten Änderung verändert, daher wurde nichts behoben.</translation>
    </message>
</context>
<context>
    <name>echelon::FleetDelegate</name>
    <message>
        <source>Lv %1</source>
        <comment>an officer&apos;s level</comment>
        <translation>St. %1</translation>
    </message>
</context>
<context>
    <name>echelon::FleetModel</name>
    <message>
        <source>Flagship</source>
        <translation>Flaggschiff</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>Nicht eingeteilt</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>%1 by class</source>
        <translation>%1 nach Klasse</translation>
    </message>
</context>
<context>
    <name>echelon::FleetPanel</name>
    <message>
        <source>Press Add to start your fleet.</source>
        <translation>Drücke „Neu“, um deine Flotte zu beginnen.</translation>
    </message>
    <message>
        <source>No ship matches.</source>
        <translation>Kein Schiff passt.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the fleet</source>
        <translation>Flotte durchsuchen</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Hull classes</source>
        <translation>Schiffsklassen</translation>
    </message>
    <message>
        <source>Replace a lost ship</source>
        <translation>Verlorenes Schiff ersetzen</translation>
    </message>
    <message>
        <source>Give a lost ship&apos;s slots, in every wing, to another ship</source>
        <translation>Die Slots eines verlorenen Schiffs in allen Staffeln einem anderen geben</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add a ship to the fleet</source>
        <translation>Der Flotte ein Schiff hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Add Ship</source>
        <translation>Schiff &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Duplicate Ship</source>
        <translation>Schiff &amp;duplizieren</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Re&amp;name Ship</source>
        <translation>Schiff &amp;umbenennen</translation>
    </message>
    <message>
        <source>&amp;Flagship</source>
        <translation>&amp;Flaggschiff</translation>
    </message>
    <message>
        <source>The ship that you fly. The grid is centred on it.</source>
        <translation>Das Schiff, das du fliegst. Das Raster ist darauf zentriert.</translation>
    </message>
    <message>
        <source>Make %1 the flagship</source>
        <translation>%1 zum Flaggschiff machen</translation>
    </message>
    <message>
        <source>Stand %1 down as flagship</source>
        <translation>%1 als Flaggschiff ablösen</translation>
    </message>
    <message>
        <source>Re&amp;place in All Wings…</source>
        <translation>In allen Staffeln e&amp;rsetzen…</translation>
    </message>
    <message>
        <source>&amp;Search the Fleet</source>
        <translation>Flotte durch&amp;suchen</translation>
    </message>
    <message>
        <source>A fleet holds at most %1 ships.</source>
        <translation>Eine Flotte hat höchstens %1 Schiffe.</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>%1 durch %2 ersetzen</translation>
    </message>
    <message>
        <source>%1 lost: replace %2</source>
        <translation>%1 verloren: %2 ersetzen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>As in the Fleet</source>
        <translation>Wie in der Flotte</translation>
    </message>
    <message>
        <source>By Hull</source>
        <translation>Nach Rumpf</translation>
    </message>
    <message>
        <source>By Name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>By Role</source>
        <translation>Nach Rolle</translation>
    </message>
    <message>
        <source>By Deployment Points</source>
        <translation>Nach Einsatzpunkten</translation>
    </message>
    <message>
        <source>By Officer</source>
        <translation>Nach Offizier</translation>
    </message>
    <message>
        <source>Deployed First</source>
        <translation>Eingesetzte zuerst</translation>
    </message>
    <message>
        <source>Sort the fleet</source>
        <translation>Flotte sortieren</translation>
    </message>
    <message>
        <source>Best fit: %1</source>
        <translation>Passt am besten: %1</translation>
    </message>
    <message>
        <source>Replace All Lost Ships by Role</source>
        <translation>Alle verlorenen Schiffe nach Rolle ersetzen</translation>
    </message>
    <message>
        <source>Replace the lost ships</source>
        <translation>Verlorene Schiffe ersetzen</translation>
    </message>
</context>
<context>
    <name>echelon::FoldersDialog</name>
    <message>
        <source>Game Folders</source>
        <translation>Spielordner</translation>
    </message>
    <message>
        <source>Starsector</source>
        <translation>Starsector</translation>
    </message>
    <message>
        <source>The folder that the game is installed in</source>
        <translation>Der Ordner, in dem das Spiel installiert ist</translation>
    </message>
    <message>
        <source>Set these only if launch options have moved them:</source>
        <translation>Nur angeben, wenn Startoptionen sie verlegt haben:</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Mods</source>
        <translation>Mods</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Browse for %1</source>
        <translation>Ordner für %1 wählen</translation>
    </message>
    <message>
        <source>The game is in none of the usual places. Browse to its folder.</source>
        <translation>Das Spiel liegt an keinem der üblichen Orte. Wähle seinen Ordner.</translation>
    </message>
    <message>
        <source>No core was found, so the game&apos;s own hulls will be stand-ins.</source>
        <translation>Kein Core gefunden; die Rümpfe des Spiels werden zu Platzhaltern.</translation>
    </message>
    <message>
        <source>The game was found. Saves: %1.</source>
        <translation>Das Spiel wurde gefunden. Spielstände: %1.</translation>
    </message>
    <message>
        <source>Choose Starsector&apos;s Folder</source>
        <translation>Starsector-Ordner wählen</translation>
    </message>
</context>
<context>
    <name>echelon::GameLink</name>
    <message>
        <source>Reading the game&apos;s hulls</source>
        <translation>Rümpfe des Spiels werden gelesen</translation>
    </message>
</context>
<context>
    <name>echelon::GameStatus</name>
    <message>
        <source>The game&apos;s answer is unreadable</source>
        <translation>Die Antwort des Spiels ist unlesbar</translation>
    </message>
    <message>
        <source>Wings were edited in the game</source>
        <translation>Staffeln wurden im Spiel geändert</translation>
    </message>
    <message>
        <source>Sent, waiting for the game</source>
        <translation>Gesendet, warte auf das Spiel</translation>
    </message>
    <message>
        <source>It last answered on %1.</source>
        <translation>Letzte Antwort: %1.</translation>
    </message>
    <message>
        <source>The game refused: %1</source>
        <translation>Das Spiel hat abgelehnt: %1</translation>
    </message>
    <message>
        <source>The game&apos;s answer</source>
        <translation>Antwort des Spiels</translation>
    </message>
    <message>
        <source>Reading the game&apos;s files</source>
        <translation>Spieldateien werden gelesen</translation>
    </message>
    <message>
        <source>Edited since you sent it</source>
        <translation>Seit dem Senden geändert</translation>
    </message>
    <message>
        <source>Send to Game gives the game these changes.</source>
        <translation>„Ans Spiel senden“ überträgt diese Änderungen.</translation>
    </message>
    <message>
        <source>Enable Echelon Bridge in the launcher, and load this design&apos;s campaign.</source>
        <translation>Aktiviere Echelon Bridge im Launcher und lade die Kampagne dieses Entwurfs.</translation>
    </message>
    <message>
        <source>The game took this design</source>
        <translation>Das Spiel hat diesen Entwurf übernommen</translation>
    </message>
    <message>
        <source>The loaded save lacks this design</source>
        <translation>Dem geladenen Spielstand fehlt dieser Entwurf</translation>
    </message>
    <message>
        <source>It was saved before your last send. Send again to give it these wings.</source>
        <translation>Er stammt von vor dem letzten Senden. Sende erneut, um ihm diese Staffeln zu geben.</translation>
    </message>
    <message>
        <source>Game → Pull Fleet and Wings from Game brings the changes here.</source>
        <translation>Spiel → Flotte und Staffeln aus dem Spiel holen bringt die Änderungen hierher.</translation>
    </message>
</context>
<context>
    <name>echelon::GridView</name>
    <message>
        <source>Formation grid</source>
        <translation>Formationsraster</translation>
    </message>
    <message>
        <source>Place %1 in %2</source>
        <translation>%1 in %2 platzieren</translation>
    </message>
    <message>
        <source>Move slots</source>
        <translation>Slots verschieben</translation>
    </message>
    <message>
        <source>That would move a slot off the grid.</source>
        <translation>Das würde einen Slot aus dem Raster schieben.</translation>
    </message>
    <message>
        <source>The flagship always flies at the centre. Choose another ship to place.</source>
        <translation>Das Flaggschiff fliegt immer in der Mitte. Wähle ein anderes Schiff.</translation>
    </message>
    <message>
        <source>Choose a ship or a class in the fleet, then click a cell to place it.</source>
        <translation>Wähle in der Flotte ein Schiff oder eine Klasse und klicke dann auf ein Feld.</translation>
    </message>
</context>
<context>
    <name>echelon::GroupGrid</name>
    <message>
        <source>The group&apos;s grid</source>
        <translation>Raster der Gruppe</translation>
    </message>
    <message>
        <source>The front is at the top, and the star leads. Click a ship to choose it, and drag it to another cell.</source>
        <translation>Vorn ist oben, der Stern führt. Klicke ein Schiff an, um es zu wählen, und zieh es auf ein anderes Feld.</translation>
    </message>
    <message>
        <source>Move Enemy</source>
        <translation>Gegner verschieben</translation>
    </message>
</context>
<context>
    <name>echelon::HullBrowser</name>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>Weapons: %1</source>
        <translation>Waffen: %1</translation>
    </message>
    <message>
        <source>No hull matches.</source>
        <translation>Kein Rumpf passt.</translation>
    </message>
    <message>
        <source>Reading the game&apos;s hulls…</source>
        <translation>Rümpfe des Spiels werden gelesen…</translation>
    </message>
    <message>
        <source>No hulls were found in the game&apos;s folders.</source>
        <translation>In den Spielordnern wurden keine Rümpfe gefunden.</translation>
    </message>
    <message>
        <source>&amp;Add to Fleet</source>
        <translation>Zur Flotte &amp;hinzufügen</translation>
    </message>
    <message>
        <source>The Game&apos;s Hulls</source>
        <translation>Rümpfe des Spiels</translation>
    </message>
    <message>
        <source>Search by name, size, variant or mod</source>
        <translation>Nach Name, Größe, Variante oder Mod suchen</translation>
    </message>
    <message>
        <source>Search the hulls</source>
        <translation>Rümpfe durchsuchen</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Hulls</source>
        <translation>Rümpfe</translation>
    </message>
    <message>
        <source>Bare hull</source>
        <translation>Leerer Rumpf</translation>
    </message>
    <message>
        <source>Added %1 (%2).</source>
        <translation>%1 (%2) hinzugefügt.</translation>
    </message>
    <message>
        <source>Fighter bays: %1</source>
        <translation>Jägerhangars: %1</translation>
    </message>
    <message>
        <source>%1 DP</source>
        <translation>%1 DP</translation>
    </message>
</context>
<context>
    <name>echelon::HullModel</name>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Rumpf</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Designation</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
</context>
<context>
    <name>echelon::ImportActions</name>
    <message>
        <source>%1 is not in this fleet. Replace it from the Fleet panel.</source>
        <translation>%1 ist nicht in dieser Flotte. Ersetze es im Bereich „Flotte“.</translation>
    </message>
    <message>
        <source>%1 takes the place of %2.</source>
        <translation>%1 übernimmt den Platz von %2.</translation>
    </message>
    <message>
        <source>&amp;Import Save…</source>
        <translation>Spielstand &amp;importieren…</translation>
    </message>
    <message>
        <source>Bring in your own ships and wings. The save is only read.</source>
        <translation>Holt deine eigenen Schiffe und Staffeln. Der Spielstand wird nur gelesen.</translation>
    </message>
    <message>
        <source>Pull &amp;Fleet from Game</source>
        <translation>&amp;Flotte aus dem Spiel holen</translation>
    </message>
    <message>
        <source>Pull Fleet and &amp;Wings from Game</source>
        <translation>Flotte und S&amp;taffeln aus dem Spiel holen</translation>
    </message>
    <message>
        <source>Reading the save</source>
        <translation>Spielstand wird gelesen</translation>
    </message>
    <message>
        <source>Reading the fleet</source>
        <translation>Flotte wird gelesen</translation>
    </message>
    <message>
        <source>The save could not be imported.</source>
        <translation>Der Spielstand ließ sich nicht importieren.</translation>
    </message>
    <message>
        <source>The fleet was imported. Ships: %1.</source>
        <translation>Die Flotte wurde importiert. Schiffe: %1.</translation>
    </message>
    <message>
        <source>Refresh the fleet</source>
        <translation>Flotte aktualisieren</translation>
    </message>
    <message>
        <source>Map the design onto your fleet</source>
        <translation>Entwurf auf deine Flotte übertragen</translation>
    </message>
    <message>
        <source>Pull the fleet and wings</source>
        <translation>Flotte und Staffeln holen</translation>
    </message>
    <message>
        <source>The design was already up to date.</source>
        <translation>Der Entwurf war schon aktuell.</translation>
    </message>
    <message>
        <source>The design now has your fleet. Ships: %1.</source>
        <translation>Der Entwurf hat jetzt deine Flotte. Schiffe: %1.</translation>
    </message>
    <message>
        <source>No ship suits the place of %1, so its slots are open.</source>
        <translation>Kein Schiff passt auf den Platz von %1, daher sind seine Slots offen.</translation>
    </message>
</context>
<context>
    <name>echelon::InstallActions</name>
    <message>
        <source>Browse the Game&apos;s &amp;Hulls…</source>
        <translation>&amp;Rümpfe des Spiels durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Game Folders…</source>
        <translation>Spiel&amp;ordner…</translation>
    </message>
    <message>
        <source>&amp;Reload Hulls and Mods</source>
        <translation>Rümpfe und Mods &amp;neu laden</translation>
    </message>
    <message>
        <source>Show What Was S&amp;kipped…</source>
        <translation>Übers&amp;prungenes anzeigen…</translation>
    </message>
    <message>
        <source>&amp;Cancel Reading</source>
        <translation>Einlesen &amp;abbrechen</translation>
    </message>
    <message>
        <source>Mods skipped: %1</source>
        <translation>Übersprungene Mods: %1</translation>
    </message>
    <message>
        <source>Hulls read: %1. Mods loaded: %2.</source>
        <translation>Gelesene Rümpfe: %1. Geladene Mods: %2.</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Übersprungen: %1.</translation>
    </message>
    <message>
        <source>Mod warnings: %1</source>
        <translation>Mod-Warnungen: %1</translation>
    </message>
</context>
<context>
    <name>echelon::Job</name>
    <message>
        <source>Work in the background failed. Your design is not affected.</source>
        <translation>Eine Arbeit im Hintergrund ist fehlgeschlagen. Dein Entwurf ist nicht betroffen.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>The cause is not known.</source>
        <translation>Die Ursache ist unbekannt.</translation>
    </message>
</context>
<context>
    <name>echelon::KeyButton</name>
    <message>
        <source>Press a key…</source>
        <translation>Drücke eine Taste…</translation>
    </message>
    <message>
        <source>C&amp;hange Key</source>
        <translation>&amp;Taste ändern</translation>
    </message>
</context>
<context>
    <name>echelon::Keymap</name>
    <message>
        <source>Flying the flagship</source>
        <translation>Flaggschiff fliegen</translation>
    </message>
    <message>
        <source>Selecting cells</source>
        <translation>Felder markieren</translation>
    </message>
    <message>
        <source>Moving about by keyboard</source>
        <translation>Navigation per Tastatur</translation>
    </message>
    <message>
        <source>The %1 menu</source>
        <translation>Menü „%1“</translation>
    </message>
</context>
<context>
    <name>echelon::LimitsPage</name>
    <message>
        <source>Wing to pin cells in</source>
        <translation>Staffel, in der Felder fixiert werden</translation>
    </message>
    <message>
        <source>Pinned ships keep their cells in every wing:</source>
        <translation>Fixierte Schiffe behalten in jeder Staffel ihr Feld:</translation>
    </message>
    <message>
        <source>Click a cell to pin it. It keeps what it holds, or stays empty:</source>
        <translation>Klicke ein Feld an, um es zu fixieren. Es behält seinen Inhalt oder bleibt leer:</translation>
    </message>
    <message>
        <source>What the tuner may change</source>
        <translation>Was die Optimierung ändern darf</translation>
    </message>
    <message>
        <source>Pinned ships</source>
        <translation>Fixierte Schiffe</translation>
    </message>
    <message>
        <source>Pinned cells</source>
        <translation>Fixierte Felder</translation>
    </message>
    <message>
        <source>Swaps only: ships of one size and role trade cells, and every wing keeps its shape</source>
        <translation>Nur tauschen: Schiffe gleicher Größe und Rolle tauschen Felder, und jede Staffel behält ihre Form</translation>
    </message>
    <message>
        <source>Free: a quarter of the slots may also move by one cell, and the spacing may change by a quarter</source>
        <translation>Frei: Ein Viertel der Slots darf auch ein Feld weit ziehen, und die Abstände dürfen sich um ein Viertel ändern</translation>
    </message>
</context>
<context>
    <name>echelon::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>Escorts</source>
        <translation>Eskorten</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Reset Lay&amp;out</source>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
</context>
<context>
    <name>echelon::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>echelon::OwnShapes</name>
    <message>
        <source>Delete your shape &quot;%1&quot;?</source>
        <translation>Deine Form „%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>M&amp;y Shapes</source>
        <translation>&amp;Meine Formen</translation>
    </message>
    <message>
        <source>&amp;Keep This Wing as a Shape…</source>
        <translation>Diese Staffel als Form &amp;behalten…</translation>
    </message>
    <message>
        <source>It can then be laid out with any fleet, in any design.</source>
        <translation>Sie lässt sich dann mit jeder Flotte und in jedem Entwurf aufstellen.</translation>
    </message>
    <message>
        <source>Place some ships first.</source>
        <translation>Platziere zuerst ein paar Schiffe.</translation>
    </message>
    <message>
        <source>Keep as a Shape</source>
        <translation>Als Form behalten</translation>
    </message>
    <message>
        <source>Name of the shape:</source>
        <translation>Name der Form:</translation>
    </message>
    <message>
        <source>You already have a shape &quot;%1&quot;.</source>
        <translation>Du hast schon eine Form „%1“.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Kept &quot;%1&quot; under Shape → My Shapes.</source>
        <translation>„%1“ liegt jetzt unter Form → Meine Formen.</translation>
    </message>
</context>
<context>
    <name>echelon::PlacingTool</name>
    <message>
        <source>Add Base</source>
        <translation>Basis hinzufügen</translation>
    </message>
    <message>
        <source>Add Waypoint</source>
        <translation>Wegpunkt hinzufügen</translation>
    </message>
    <message>
        <source>The scenario has no room for more.</source>
        <translation>Im Szenario ist kein Platz mehr.</translation>
    </message>
    <message>
        <source>Remove Waypoint</source>
        <translation>Wegpunkt entfernen</translation>
    </message>
    <message>
        <source>Move in Scenario</source>
        <translation>Im Szenario verschieben</translation>
    </message>
    <message>
        <source>Click to add a base.</source>
        <translation>Klick fügt eine Basis hinzu.</translation>
    </message>
    <message>
        <source>Click to add to the flagship&apos;s route.</source>
        <translation>Klick verlängert die Route des Flaggschiffs.</translation>
    </message>
    <message>
        <source>Click to add to the group&apos;s route.</source>
        <translation>Klick verlängert die Route der Gruppe.</translation>
    </message>
    <message>
        <source>Click to choose.</source>
        <translation>Klick wählt aus.</translation>
    </message>
    <message>
        <source>Drag to move, right-click to remove, and play to finish.</source>
        <translation>Ziehen verschiebt, Rechtsklick entfernt, Abspielen beendet.</translation>
    </message>
    <message>
        <source>Add Enemy Group</source>
        <translation>Gegnergruppe hinzufügen</translation>
    </message>
    <message>
        <source>Click to add an enemy group.</source>
        <translation>Klick fügt eine Gegnergruppe hinzu.</translation>
    </message>
</context>
<context>
    <name>echelon::PlotStrip</name>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>P&amp;lots Under the Timeline</source>
        <translation>&amp;Diagramme unter der Zeitleiste</translation>
    </message>
    <message>
        <source>Each line is a ship&apos;s distance from its station, on a log scale. Above the dashes it is beyond its slack, and the mod steers it back. The chosen ship&apos;s line is white.</source>
        <translation>Jede Linie ist der Abstand eines Schiffs zu seiner Position, logarithmisch. Über der Strichlinie ist es außerhalb seines Spielraums, und die Mod steuert es zurück. Die Linie des gewählten Schiffs ist weiß.</translation>
    </message>
</context>
<context>
    <name>echelon::PreviewActions</name>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>Also forgets what you flew by hand.</source>
        <translation>Vergisst auch, was du von Hand geflogen hast.</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>&amp;Step Forward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>&amp;Schneller</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>Switch to &amp;Wing</source>
        <translation>Zu Staffel &amp;wechseln</translation>
    </message>
    <message>
        <source>The formation is off, so the mod ignores wing keys.</source>
        <translation>Die Formation ist aus, daher ignoriert die Mod die Staffeltasten.</translation>
    </message>
    <message>
        <source>Formation &amp;On or Off</source>
        <translation>&amp;Formation an oder aus</translation>
    </message>
    <message>
        <source>Next &amp;Target</source>
        <translation>Nä&amp;chstes Ziel</translation>
    </message>
    <message>
        <source>Follow the &amp;Chosen Ship</source>
        <translation>&amp;Gewähltem Schiff folgen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Heranzoomen</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>He&amp;rauszoomen</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>&amp;Ebenen</translation>
    </message>
    <message>
        <source>&amp;Fit Both Sides</source>
        <translation>Be&amp;ide Seiten zeigen</translation>
    </message>
    <message>
        <source>Fly th&amp;e Mod as Described</source>
        <translation>M&amp;od wie beschrieben fliegen</translation>
    </message>
    <message>
        <source>In a few ways the mod does not do what its description says. With this on, every panel follows the description, and not what you will see in battle.</source>
        <translation>In ein paar Punkten tut die Mod nicht, was ihre Beschreibung sagt. Ist dies an, folgt jeder Bereich der Beschreibung und nicht dem, was du im Gefecht sehen wirst.</translation>
    </message>
</context>
<context>
    <name>echelon::PreviewPanel</name>
    <message>
        <source>&amp;Detach or Dock</source>
        <translation>A&amp;bdocken oder andocken</translation>
    </message>
    <message>
        <source>What the chosen ship is doing</source>
        <translation>Was das gewählte Schiff tut</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Manoeuvre</source>
        <translation>Manöver</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Catching up: the run is being flown to this moment…</source>
        <translation>Hole auf: Der Flug wird bis zu diesem Moment berechnet…</translation>
    </message>
    <message>
        <source>Keys %1–%2 switch wing, %3 turns the formation off and %4 picks a target. Click a ship to learn what it is doing. Click an empty place, or use WASD, to fly the flagship.</source>
        <translation>%1–%2 wechselt die Staffel, %3 schaltet die Formation aus, %4 wählt ein Ziel. Klick auf ein Schiff zeigt, was es tut. Klick ins Leere oder WASD fliegt das Flaggschiff.</translation>
    </message>
</context>
<context>
    <name>echelon::PreviewView</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>echelon::ProposalPage</name>
    <message>
        <source>The mod has one spacing for all wings. Yours is %1 × %2, and the figures here hold only for the suggested one.</source>
        <translation>Die Mod hat dieselben Abstände für alle Staffeln. Deine sind %1 × %2, und die Werte hier gelten nur für die vorgeschlagenen.</translation>
    </message>
    <message>
        <source>An escort cannot be in a wing, so the suggested wings leave these ships out.</source>
        <translation>Eine Eskorte kann in keiner Staffel sein, daher lassen die vorgeschlagenen Staffeln diese Schiffe aus.</translation>
    </message>
    <message>
        <source>Suggested wings</source>
        <translation>Vorgeschlagene Staffeln</translation>
    </message>
    <message>
        <source>Figures and reasons</source>
        <translation>Werte und Gründe</translation>
    </message>
    <message>
        <source>%1, which is empty</source>
        <translation>%1 (leer)</translation>
    </message>
    <message>
        <source>%1, replacing it</source>
        <translation>%1 (wird ersetzt)</translation>
    </message>
    <message>
        <source>Wing to put it in</source>
        <translation>Zielstaffel</translation>
    </message>
    <message>
        <source>Put it in</source>
        <translation>Ablegen in</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>als %1</translation>
    </message>
    <message>
        <source>replaces %1</source>
        <translation>ersetzt %1</translation>
    </message>
    <message>
        <source>More hull hits: %1</source>
        <translation>Mehr Kollisionen: %1</translation>
    </message>
</context>
<context>
    <name>echelon::RecoveryActions</name>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>Ungespeichertes &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt nichts Ungespeichertes wiederherzustellen.</translation>
    </message>
    <message>
        <source>No recovery file could be written, so save often. %1</source>
        <translation>Es ließ sich keine Wiederherstellungsdatei schreiben, also speichere oft. %1</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeichertes wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Echelon did not close properly, but it kept your unsaved work.</source>
        <translation>Echelon wurde nicht richtig beendet, hat aber deine ungespeicherte Arbeit aufbewahrt.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Echelon did not close properly, and its recovery file cannot be read. The file stays where it is unless you discard it.</source>
        <translation>Echelon wurde nicht richtig beendet, und die Wiederherstellungsdatei ist nicht lesbar. Sie bleibt, wo sie ist, solange du sie nicht verwirfst.</translation>
    </message>
    <message>
        <source>Others still waiting: %1. File → Recover Unsaved Work offers them at any time.</source>
        <translation>Weitere warten noch: %1. Datei → Ungespeichertes wiederherstellen bietet sie jederzeit an.</translation>
    </message>
    <message>
        <source>Your work was recovered. Save it to keep it.</source>
        <translation>Deine Arbeit wurde wiederhergestellt. Speichere sie, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Design: %1
Ships: %2
Last edited: %3</source>
        <translation>Entwurf: %1
Schiffe: %2
Zuletzt bearbeitet: %3</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>echelon::ReportCard</name>
    <message>
        <source>Battle report</source>
        <translation>Gefechtsbericht</translation>
    </message>
</context>
<context>
    <name>echelon::ResultPage</name>
    <message>
        <source>Switch to compare</source>
        <translation>Zu vergleichender Wechsel</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>All switches</source>
        <translation>Alle Wechsel</translation>
    </message>
    <message>
        <source>Mean time to form</source>
        <translation>Mittlere Formierzeit</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Was verglichen wird</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Staffeln</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Wechsel</translation>
    </message>
    <message>
        <source>Wing to show</source>
        <translation>Anzuzeigende Staffel</translation>
    </message>
    <message>
        <source>as tuned. Arrows show where its ships came from.</source>
        <translation>nach dem Optimieren. Pfeile zeigen, woher ihre Schiffe kamen.</translation>
    </message>
    <message>
        <source>%1: hull hits from %2 to %3</source>
        <translation>%1: Kollisionen von %2 auf %3</translation>
    </message>
    <message>
        <source>Hull hits</source>
        <translation>Kollisionen</translation>
    </message>
    <message>
        <source>Hits if ships start off station</source>
        <translation>Bei Start abseits der Position</translation>
    </message>
    <message>
        <source>Switches that never form</source>
        <translation>Wechsel, die nie enden</translation>
    </message>
</context>
<context>
    <name>echelon::RosterBar</name>
    <message>
        <source>Deployment points</source>
        <translation>Einsatzpunkte (DP)</translation>
    </message>
    <message>
        <source>What the ticked ships cost to deploy, and your budget</source>
        <translation>Was der Einsatz der angehakten Schiffe kostet, und dein Budget</translation>
    </message>
    <message>
        <source>%1 / %2 DP</source>
        <translation>%1 / %2 DP</translation>
    </message>
    <message>
        <source>%1: over</source>
        <translation>%1: zu viel</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>The deployment points that you get in a battle</source>
        <translation>Die Einsatzpunkte, die du in einem Gefecht hast</translation>
    </message>
    <message>
        <source>Change the budget</source>
        <translation>Budget ändern</translation>
    </message>
    <message>
        <source>Pic&amp;k Who Deploys</source>
        <translation>Einsatz automatisch &amp;wählen</translation>
    </message>
    <message>
        <source>Ticks the flagship, the warships in your wings, and then the best warships that fit the budget.</source>
        <translation>Hakt das Flaggschiff an, die Kriegsschiffe in deinen Staffeln und dann die besten, die noch ins Budget passen.</translation>
    </message>
    <message>
        <source>Pick who deploys</source>
        <translation>Einsatz automatisch wählen</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>who deploys</comment>
        <translation>Auto</translation>
    </message>
</context>
<context>
    <name>echelon::RulesDialog</name>
    <message>
        <source>Co&amp;mpare with the Mod as Described…</source>
        <translation>&amp;Mit der beschriebenen Mod vergleichen…</translation>
    </message>
    <message>
        <source>Plays the preview&apos;s run twice, side by side: as the mod flies it in the game, and as its description says.</source>
        <translation>Spielt den Flug der Vorschau zweimal nebeneinander ab: wie die Mod ihn im Spiel fliegt, und wie ihre Beschreibung es sagt.</translation>
    </message>
    <message>
        <source>In the Game and as Described: %1</source>
        <translation>Im Spiel und wie beschrieben: %1</translation>
    </message>
</context>
<context>
    <name>echelon::SaveDialog</name>
    <message>
        <source>The game has no saves yet.</source>
        <translation>Das Spiel hat noch keine Spielstände.</translation>
    </message>
    <message>
        <source>The game was not found. Press Game Folders to say where it is.</source>
        <translation>Das Spiel wurde nicht gefunden. Gib unter „Spielordner“ an, wo es liegt.</translation>
    </message>
    <message>
        <source>&amp;Keep this design&apos;s layout, and fill it with the save&apos;s ships</source>
        <translation>Aufstellung dieses Entwurfs &amp;behalten und mit den Schiffen des Spielstands besetzen</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>Spielstand importieren</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Game version</source>
        <translation>Spielversion</translation>
    </message>
    <message>
        <source>Start a &amp;new design with the save&apos;s ships, wings and escorts</source>
        <translation>&amp;Neuen Entwurf mit Schiffen, Staffeln und Eskorten des Spielstands beginnen</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>&amp;Game Folders…</source>
        <translation>Spiel&amp;ordner…</translation>
    </message>
    <message>
        <source>&amp;Other Save…</source>
        <translation>&amp;Anderer Spielstand…</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Choose a Save</source>
        <translation>Spielstand wählen</translation>
    </message>
    <message>
        <source>Saves (campaign.xml campaign.zip)</source>
        <translation>Spielstände (campaign.xml campaign.zip)</translation>
    </message>
    <message>
        <source>Send to Which Campaign?</source>
        <translation>An welche Kampagne senden?</translation>
    </message>
    <message>
        <source>In the same campaign, ships keep their slots. Otherwise slots go to the ships that best fit their roles. You can undo it.</source>
        <translation>In derselben Kampagne behalten Schiffe ihre Slots. Sonst gehen die Slots an die Schiffe, die am besten zur Rolle passen. Du kannst es rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Wählen</translation>
    </message>
    <message>
        <source>This design belongs to none of these campaigns yet. Choose the one that is to get it, and its ships take the design&apos;s slots. You can undo that.</source>
        <translation>Dieser Entwurf gehört noch zu keiner dieser Kampagnen. Wähle die, die ihn bekommen soll; ihre Schiffe übernehmen dann seine Slots. Das kannst du rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>echelon::ScenarioActions</name>
    <message>
        <source>&amp;New Scenario</source>
        <translation>&amp;Neues Szenario</translation>
    </message>
    <message>
        <source>New Scenario</source>
        <translation>Neues Szenario</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>&amp;Keep This Run as a Scenario</source>
        <translation>Diesen &amp;Flug als Szenario behalten</translation>
    </message>
    <message>
        <source>Copies what the preview is flying, with all that you did by hand.</source>
        <translation>Kopiert den Flug der Vorschau mit allem, was du von Hand getan hast.</translation>
    </message>
    <message>
        <source>%1, hand-flown</source>
        <translation>%1, von Hand geflogen</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Keep Run</source>
        <translation>Flug behalten</translation>
    </message>
    <message>
        <source>&amp;Copy a Built-in</source>
        <translation>Vorlage &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 kopieren</translation>
    </message>
    <message>
        <source>Rename Scenario</source>
        <translation>Szenario umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Remove Scenari&amp;o</source>
        <translation>Szenario &amp;löschen</translation>
    </message>
    <message>
        <source>Remove Scenario</source>
        <translation>Szenario löschen</translation>
    </message>
    <message>
        <source>&amp;Arrange in the Preview</source>
        <translation>In der Vorschau &amp;anordnen</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Place &amp;Bases</source>
        <translation>&amp;Basen platzieren</translation>
    </message>
    <message>
        <source>+ Base</source>
        <translation>+ Basis</translation>
    </message>
    <message>
        <source>Draw the Flagship&apos;s &amp;Route</source>
        <translation>&amp;Route des Flaggschiffs zeichnen</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Draw the Grou&amp;p&apos;s Route</source>
        <translation>Route der Gru&amp;ppe zeichnen</translation>
    </message>
    <message>
        <source>Add a &amp;Ship to the Group</source>
        <translation>&amp;Schiff zur Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Remo&amp;ve the Chosen Part</source>
        <translation>Gewählten &amp;Teil entfernen</translation>
    </message>
    <message>
        <source>Puts it on the timeline at the moment that the preview shows.</source>
        <translation>Setzt es an dem Moment auf die Zeitleiste, den die Vorschau zeigt.</translation>
    </message>
    <message>
        <source>Add Cue</source>
        <translation>Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add a &amp;Wing Switch</source>
        <translation>Staffelwe&amp;chsel hinzufügen</translation>
    </message>
    <message>
        <source>+ Wing</source>
        <translation>+ Staffel</translation>
    </message>
    <message>
        <source>Add a &amp;Target Call</source>
        <translation>&amp;Zielansage hinzufügen</translation>
    </message>
    <message>
        <source>+ Target</source>
        <translation>+ Ziel</translation>
    </message>
    <message>
        <source>A&amp;dd a Formation Toggle</source>
        <translation>F&amp;ormation an/aus hinzufügen</translation>
    </message>
    <message>
        <source>+ On/off</source>
        <translation>+ An/aus</translation>
    </message>
    <message>
        <source>&amp;Fight</source>
        <translation>&amp;Kämpfen</translation>
    </message>
    <message>
        <source>Fight %1</source>
        <translation>Gegen %1 kämpfen</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Fight an &amp;Enemy…</source>
        <translation>Gegen einen Gegner kä&amp;mpfen…</translation>
    </message>
    <message>
        <source>Add an Enemy F&amp;leet…</source>
        <translation>Gegnerflotte &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Bring Figures Within Limits</source>
        <translation>Werte in die Grenzen bringen</translation>
    </message>
    <message>
        <source>Bring &amp;Figures Within Limits</source>
        <translation>&amp;Werte in die Grenzen bringen</translation>
    </message>
    <message>
        <source>Sets each figure marked ⚠ to the nearest that is allowed, which a run uses anyway.</source>
        <translation>Setzt jeden mit ⚠ markierten Wert auf den nächsten erlaubten, den ein Flug ohnehin verwendet.</translation>
    </message>
    <message>
        <source>A friendly ship stays, and fights as its own pilot sees fit.</source>
        <translation>Ein eigenes Schiff bleibt und kämpft, wie sein Pilot es für richtig hält.</translation>
    </message>
    <message>
        <source>A scenario holds no more than %L1 enemy ships.</source>
        <translation>Ein Szenario hat höchstens %L1 Gegner.</translation>
    </message>
    <message>
        <source>Place Enemy &amp;Groups</source>
        <translation>&amp;Gegnergruppen platzieren</translation>
    </message>
    <message>
        <source>+ Enemies</source>
        <translation>+ Gegner</translation>
    </message>
    <message>
        <source>Add Enemy</source>
        <translation>Gegner hinzufügen</translation>
    </message>
</context>
<context>
    <name>echelon::ScenarioEditor</name>
    <message>
        <source>A design holds no more than %1 scenarios.</source>
        <translation>Ein Entwurf hat höchstens %1 Szenarien.</translation>
    </message>
    <message>
        <source>Remove from Scenario</source>
        <translation>Aus Szenario entfernen</translation>
    </message>
</context>
<context>
    <name>echelon::ScenarioPanel</name>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Part of the scenario</source>
        <translation>Teil des Szenarios</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Edit Scenario</source>
        <translation>Szenario bearbeiten</translation>
    </message>
    <message>
        <source>Friendly base: %1</source>
        <translation>Eigene Basis: %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>⚠ %1 (not in the fleet)</source>
        <translation>⚠ %1 (nicht in der Flotte)</translation>
    </message>
    <message>
        <source>Fleet: %1 (own plan)</source>
        <translation>Flotte: %1 (eigener Plan)</translation>
    </message>
    <message>
        <source>Fleet: %1</source>
        <translation>Flotte: %1</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Choose one to edit</source>
        <translation>Zum Bearbeiten wählen</translation>
    </message>
    <message>
        <source>A scenario says who attacks and what you do about it. Choose an enemy, start from nothing, or keep what the preview is flying and change it.</source>
        <translation>Ein Szenario legt fest, wer angreift und was du dagegen tust. Wähle einen Gegner, fang leer an, oder behalte den Flug der Vorschau und ändere ihn.</translation>
    </message>
    <message>
        <source>Enemy base: %1</source>
        <translation>Feindliche Basis: %1</translation>
    </message>
    <message>
        <source>Enemies: %1</source>
        <translation>Gegner: %1</translation>
    </message>
</context>
<context>
    <name>echelon::ShapeActions</name>
    <message>
        <source>&amp;Shape</source>
        <translation>&amp;Form</translation>
    </message>
    <message>
        <source>With the &amp;Selected Ships</source>
        <translation>Mit &amp;den markierten Schiffen</translation>
    </message>
    <message>
        <source>With This &amp;Wing&apos;s Ships</source>
        <translation>Mit den Schiffen dieser &amp;Staffel</translation>
    </message>
    <message>
        <source>This wing holds no ships yet.</source>
        <translation>Diese Staffel hat noch keine Schiffe.</translation>
    </message>
    <message>
        <source>Select some ships in the fleet or on the grid first.</source>
        <translation>Markiere zuerst Schiffe in der Flotte oder im Raster.</translation>
    </message>
    <message>
        <source>Deploy some warships first. Shapes leave out the flagship and escort groups.</source>
        <translation>Setze zuerst Kriegsschiffe ein. Formen lassen das Flaggschiff und Eskortgruppen aus.</translation>
    </message>
    <message>
        <source>Lay out %1: %2</source>
        <translation>%1 aufstellen: %2</translation>
    </message>
</context>
<context>
    <name>echelon::ShareActions</name>
    <message>
        <source>S&amp;hare</source>
        <translation>&amp;Teilen</translation>
    </message>
    <message>
        <source>Picture of the &amp;Wing…</source>
        <translation>Bild der &amp;Staffel…</translation>
    </message>
    <message>
        <source>Picture of the &amp;Escort Group…</source>
        <translation>Bild der &amp;Eskortgruppe…</translation>
    </message>
    <message>
        <source>&amp;Clip of the Run…</source>
        <translation>&amp;Clip des Flugs…</translation>
    </message>
    <message>
        <source>wing-%1</source>
        <translation>staffel-%1</translation>
    </message>
    <message>
        <source>escorts</source>
        <translation>eskorten</translation>
    </message>
    <message>
        <source>No escort group is chosen.</source>
        <translation>Keine Eskortgruppe gewählt.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG-Zeichnungen (*.svg)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>Das Bild wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>run</source>
        <translation>flug</translation>
    </message>
    <message>
        <source>Animated WebP (*.webp)</source>
        <translation>Animiertes WebP (*.webp)</translation>
    </message>
    <message>
        <source>Making the clip…</source>
        <translation>Clip wird erstellt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Saved %1 (%2)</source>
        <translation>%1 gespeichert (%2)</translation>
    </message>
    <message>
        <source>The clip was not saved.</source>
        <translation>Der Clip wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Picture for a &amp;Forum…</source>
        <translation>Bild für ein &amp;Forum…</translation>
    </message>
    <message>
        <source>All wings and escorts, the ships and the code, on one page.</source>
        <translation>Alle Staffeln und Eskorten, die Schiffe und der Code auf einer Seite.</translation>
    </message>
    <message>
        <source>formations</source>
        <translation>formationen</translation>
    </message>
    <message>
        <source>Choose an escort, or the ship that it escorts, first.</source>
        <translation>Wähle zuerst eine Eskorte oder das Schiff, das sie eskortiert.</translation>
    </message>
</context>
<context>
    <name>echelon::ShipActions</name>
    <message>
        <source>%1 ships</source>
        <translation>%1 Schiffe</translation>
    </message>
    <message>
        <source>Deploy %1</source>
        <translation>%1 einsetzen</translation>
    </message>
    <message>
        <source>Leave %1 at home</source>
        <translation>%1 in Reserve lassen</translation>
    </message>
    <message>
        <source>Deplo&amp;y</source>
        <translation>E&amp;insetzen</translation>
    </message>
    <message>
        <source>Only ships that deploy fly and are judged.</source>
        <translation>Nur eingesetzte Schiffe fliegen und werden bewertet.</translation>
    </message>
    <message>
        <source>Combat Ro&amp;le</source>
        <translation>&amp;Kampfrolle</translation>
    </message>
    <message>
        <source>&amp;Remove Ship</source>
        <translation>Schiff e&amp;ntfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Change the role of %1</source>
        <translation>Rolle von %1 ändern</translation>
    </message>
    <message>
        <source>Call Ships by Their Names</source>
        <translation>Schiffe beim Namen nennen</translation>
    </message>
    <message>
        <source>Shows &quot;ISS Resolute&quot; in place of &quot;Onslaught&quot; everywhere.</source>
        <translation>Zeigt überall „ISS Resolute“ statt „Onslaught“.</translation>
    </message>
</context>
<context>
    <name>echelon::ShipCard</name>
    <message>
        <source>Ship figures</source>
        <translation>Schiffswerte</translation>
    </message>
</context>
<context>
    <name>echelon::ShipPanel</name>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Choose a ship to see its weapons and figures.</source>
        <translation>Wähle ein Schiff, um seine Waffen und Werte zu sehen.</translation>
    </message>
    <message>
        <source>About the ship</source>
        <translation>Über das Schiff</translation>
    </message>
    <message>
        <source>Combat role</source>
        <translation>Kampfrolle</translation>
    </message>
    <message>
        <source>What the ship is for. Shapes, suggestions and shared codes place it by this.</source>
        <translation>Wofür das Schiff da ist. Formen, Vorschläge und geteilte Codes platzieren es danach.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Change the ship&apos;s figures and weapons</source>
        <translation>Werte und Waffen des Schiffs ändern</translation>
    </message>
    <message>
        <source>Ship name</source>
        <translation>Schiffsname</translation>
    </message>
    <message>
        <source>Show Ship &amp;Card</source>
        <translation>S&amp;chiffskarte zeigen</translation>
    </message>
    <message>
        <source>&amp;Edit Figures and Weapons</source>
        <translation>Werte und Waffen &amp;bearbeiten</translation>
    </message>
</context>
<context>
    <name>echelon::ShortcutsDialog</name>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset &amp;All</source>
        <translation>&amp;Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>%1 cannot be used. It is kept for: %2</source>
        <translation>%1 ist nicht verfügbar. Reserviert für: %2</translation>
    </message>
    <message>
        <source>%1 is the key of &quot;%2&quot; (%3).</source>
        <translation>%1 gehört zu „%2“ (%3).</translation>
    </message>
    <message>
        <source>Give it to &quot;%1&quot; instead?</source>
        <translation>Stattdessen „%1“ zuweisen?</translation>
    </message>
    <message>
        <source>&amp;Reassign</source>
        <translation>&amp;Neu zuweisen</translation>
    </message>
    <message>
        <source>Give every command its default keys again?</source>
        <translation>Allen Befehlen wieder ihre Standardtasten geben?</translation>
    </message>
    <message>
        <source>It has no key by default.</source>
        <translation>Standardmäßig ohne Taste.</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>Standard: %1.</translation>
    </message>
    <message>
        <source>Its keys work only while its own panel has the focus.</source>
        <translation>Die Tasten wirken nur, wenn der zugehörige Bereich den Fokus hat.</translation>
    </message>
</context>
<context>
    <name>echelon::SlotActions</name>
    <message>
        <source>Cu&amp;t Slots</source>
        <translation>Slots &amp;ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy Slots</source>
        <translation>Slots &amp;kopieren</translation>
    </message>
    <message>
        <source>Copies the whole wing if no slot is selected.</source>
        <translation>Kopiert die ganze Staffel, wenn kein Slot markiert ist.</translation>
    </message>
    <message>
        <source>C&amp;lear Slots</source>
        <translation>Slots &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Place the Chosen Ship</source>
        <translation>Gewähltes Schiff &amp;platzieren</translation>
    </message>
    <message>
        <source>&amp;Admiral</source>
        <translation>A&amp;dmiral</translation>
    </message>
    <message>
        <source>Appoint the admiral</source>
        <translation>Admiral ernennen</translation>
    </message>
    <message>
        <source>Relieve the admiral</source>
        <translation>Admiral ablösen</translation>
    </message>
    <message>
        <source>Mo&amp;ve Slots</source>
        <translation>Slots &amp;verschieben</translation>
    </message>
    <message>
        <source>Place &amp;Ship</source>
        <translation>&amp;Schiff platzieren</translation>
    </message>
    <message>
        <source>Place Class</source>
        <translation>Klasse platzieren</translation>
    </message>
    <message>
        <source>Clear slots</source>
        <translation>Slots leeren</translation>
    </message>
    <message>
        <source>Set tightness to %1</source>
        <translation>Bindung auf „%1“ setzen</translation>
    </message>
    <message>
        <source>&amp;Paste Slots or a Code</source>
        <translation>Slots oder Code &amp;einfügen</translation>
    </message>
    <message>
        <source>Another player&apos;s slots or code are fitted to your fleet by role.</source>
        <translation>Slots oder Codes anderer Spieler werden nach Rolle an deine Flotte angepasst.</translation>
    </message>
</context>
<context>
    <name>echelon::SpacingCurve</name>
    <message>
        <source>Fire at each spacing</source>
        <translation>Feuer bei jedem Abstand</translation>
    </message>
    <message>
        <source>Fire at each spacing. Red crowds the hulls. Click to take one for every wing.</source>
        <translation>Feuer bei jedem Abstand. Rot ist zu eng. Ein Klick übernimmt ihn für alle Staffeln.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>%1 su: %2</source>
        <translation>%1 su: %2</translation>
    </message>
    <message>
        <source>Set the spacing to %1 su</source>
        <translation>Abstände auf %1 su setzen</translation>
    </message>
</context>
<context>
    <name>echelon::SuggestDialog</name>
    <message>
        <source>Wings cannot be suggested yet.</source>
        <translation>Es lassen sich noch keine Staffeln vorschlagen.</translation>
    </message>
    <message>
        <source>Su&amp;ggest Wings…</source>
        <translation>Staffeln vors&amp;chlagen…</translation>
    </message>
    <message>
        <source>Proposes a battle line, a ring and more for the ships that deploy.</source>
        <translation>Schlägt für die eingesetzten Schiffe eine Schlachtlinie, einen Ring und mehr vor.</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>Suggest Wings</source>
        <translation>Staffeln vorschlagen</translation>
    </message>
    <message>
        <source>Takes all that is ticked, as one step that Undo takes back.</source>
        <translation>Übernimmt alles Angehakte in einem Schritt, den du rückgängig machen kannst.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Laying out the wings, and flying the switches between them…</source>
        <translation>Staffeln werden aufgestellt und ihre Wechsel geflogen…</translation>
    </message>
    <message>
        <source>Take the suggested wings</source>
        <translation>Vorgeschlagene Staffeln übernehmen</translation>
    </message>
    <message>
        <source>Fix the errors that Findings lists first.</source>
        <translation>Behebe zuerst die Fehler unter „Befunde“.</translation>
    </message>
    <message>
        <source>&amp;Pick who deploys, up to %1 DP</source>
        <translation>&amp;Einsatz automatisch wählen, bis %1 DP</translation>
    </message>
    <message>
        <source>Leaves ships at home while you are over the budget, and fills what is left of it with the best warships.</source>
        <translation>Lässt Schiffe in Reserve, solange das Budget überschritten ist, und füllt den Rest mit den besten Kriegsschiffen.</translation>
    </message>
</context>
<context>
    <name>echelon::SwitchPanel</name>
    <message>
        <source>Switches</source>
        <translation>Wechsel</translation>
    </message>
    <message>
        <source>%1 ×</source>
        <translation>%1 ×</translation>
    </message>
    <message>
        <source>Switches need two wings, a ship to lead them, and no errors.</source>
        <translation>Wechsel brauchen zwei Staffeln, ein Führungsschiff und einen fehlerfreien Entwurf.</translation>
    </message>
    <message>
        <source>Flying the switches…</source>
        <translation>Wechsel werden geflogen…</translation>
    </message>
    <message>
        <source>Totals of the switches</source>
        <translation>Summen der Wechsel</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>zu %1</translation>
    </message>
    <message>
        <source>%1; near misses %2</source>
        <translation>%1; Beinahekollisionen %2</translation>
    </message>
    <message>
        <source>Hull hits (×): %1
Near misses: %2
Mean to form: %3</source>
        <translation>Kollisionen (×): %1
Beinahekollisionen: %2
Mittlere Formierzeit: %3</translation>
    </message>
</context>
<context>
    <name>echelon::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>A red cross is a ship that you lost, and a dot above the line one that the enemy lost. Ticks below it are hull hits and near misses, and a yellow triangle is a target call.</source>
        <translation>Ein rotes Kreuz ist ein Schiff, das du verloren hast, ein Punkt über der Linie eines des Gegners. Striche darunter sind Kollisionen und Beinahekollisionen, und ein gelbes Dreieck ist eine Zielansage.</translation>
    </message>
</context>
<context>
    <name>echelon::TrialModel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>This is the mean of the runs, and ± gives its 95% confidence interval.</source>
        <translation>Das ist der Mittelwert der Gefechte, und ± gibt sein 95-%-Konfidenzintervall an.</translation>
    </message>
    <message>
        <source>Runs won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>The runs in which the enemy lost more DP than you did.</source>
        <translation>Die Gefechte, in denen der Gegner mehr DP verloren hat als du.</translation>
    </message>
    <message>
        <source>Typical run</source>
        <translation>Typisches Gefecht</translation>
    </message>
    <message>
        <source>Half of the runs went better, and half worse.</source>
        <translation>Die Hälfte der Gefechte lief besser, die Hälfte schlechter.</translation>
    </message>
    <message>
        <source>Worst run</source>
        <translation>Schlechtestes Gefecht</translation>
    </message>
    <message>
        <source>The run with the worst trade of DP.</source>
        <translation>Das Gefecht mit der schlechtesten DP-Bilanz.</translation>
    </message>
    <message>
        <source>%L1k ± %L2k</source>
        <comment>thousands</comment>
        <translation>%L1k ± %L2k</translation>
    </message>
    <message>
        <source>Formation
off</source>
        <translation>Formation
aus</translation>
    </message>
</context>
<context>
    <name>echelon::TrialTable</name>
    <message>
        <source>Results of the trials</source>
        <translation>Ergebnisse der Testgefechte</translation>
    </message>
</context>
<context>
    <name>echelon::TrialsPanel</name>
    <message>
        <source>Trials</source>
        <translation>Testgefechte</translation>
    </message>
    <message>
        <source>Runs for each wing</source>
        <translation>Gefechte je Staffel</translation>
    </message>
    <message>
        <source>Each wing fights this often. More runs can tell closer wings apart.</source>
        <translation>So oft kämpft jede Staffel. Mehr Gefechte zeigen auch kleinere Unterschiede.</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>Gefechte</translation>
    </message>
    <message>
        <source>Where the enemy comes from</source>
        <translation>Woher der Gegner kommt</translation>
    </message>
    <message>
        <source>From all sides</source>
        <translation>Von allen Seiten</translation>
    </message>
    <message>
        <source>Progress of the trials</source>
        <translation>Fortschritt der Testgefechte</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>State of the trials</source>
        <translation>Stand der Testgefechte</translation>
    </message>
    <message>
        <source>Fights one enemy with each wing, and says which did better.</source>
        <translation>Bekämpft einen Gegner mit jeder Staffel und sagt, welche besser war.</translation>
    </message>
    <message>
        <source>Choose an Enemy…</source>
        <translation>Gegner wählen…</translation>
    </message>
    <message>
        <source>Run the Trials Again</source>
        <translation>Testgefechte wiederholen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Cancel the Trials</source>
        <translation>Testgefechte abbrechen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Trials need a design without errors. Findings lists them.</source>
        <translation>Testgefechte brauchen einen Entwurf ohne Fehler. Unter „Befunde“ stehen sie.</translation>
    </message>
    <message>
        <source>Trials need a flagship, and a wing with ships in it.</source>
        <translation>Testgefechte brauchen ein Flaggschiff und eine Staffel mit Schiffen.</translation>
    </message>
    <message>
        <source>&amp;Run Trials</source>
        <translation>&amp;Testgefechte starten</translation>
    </message>
    <message>
        <source>Which of your wings fights best? Choose an enemy, and each wing meets it many times, from the front, a flank and the rear. So does the fleet with its formation off.</source>
        <translation>Welche deiner Staffeln kämpft am besten? Wähle einen Gegner, und jede Staffel tritt viele Male gegen ihn an: von vorn, von der Flanke und von hinten. Ebenso die Flotte ohne Formation.</translation>
    </message>
    <message>
        <source>The design has changed since these runs. Run them again.</source>
        <translation>Der Entwurf hat sich seit diesen Gefechten geändert. Starte sie erneut.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>Worst run: Hegemony</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Trials Against an Enemy…</source>
        <translation>Testgefechte gege&amp;n einen Gegner…</translation>
    </message>
</context>
<context>
    <name>echelon::TuneAction</name>
    <message>
        <source>T&amp;une…</source>
        <translation>&amp;Optimieren…</translation>
    </message>
    <message>
        <source>A switch needs two wings that hold slots.</source>
        <translation>Ein Wechsel braucht zwei Staffeln mit Slots.</translation>
    </message>
    <message>
        <source>No flagship or admiral leads wing %1.</source>
        <translation>Weder Flaggschiff noch Admiral führt Staffel %1.</translation>
    </message>
    <message>
        <source>This design cannot be tuned yet.</source>
        <translation>Dieser Entwurf lässt sich noch nicht optimieren.</translation>
    </message>
    <message>
        <source>Tune the switches</source>
        <translation>Wechsel optimieren</translation>
    </message>
    <message>
        <source>Searches for a design whose switches have fewer hull hits and form sooner.</source>
        <translation>Sucht einen Entwurf, dessen Wechsel weniger Kollisionen haben und schneller formieren.</translation>
    </message>
    <message>
        <source>Set the pins</source>
        <translation>Fixierungen setzen</translation>
    </message>
    <message>
        <source>Fix the errors that Findings lists first.</source>
        <translation>Behebe zuerst die Fehler unter „Befunde“.</translation>
    </message>
</context>
<context>
    <name>echelon::TuneDialog</name>
    <message>
        <source>&amp;Tune</source>
        <translation>&amp;Optimieren</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Flying the switches as they are…</source>
        <translation>Die bisherigen Wechsel werden geflogen…</translation>
    </message>
    <message>
        <source>Accepting is one step, which Undo takes back.</source>
        <translation>Das Übernehmen ist ein Schritt, den du rückgängig machen kannst.</translation>
    </message>
    <message>
        <source>Tune the Wing Switches</source>
        <translation>Staffelwechsel optimieren</translation>
    </message>
    <message>
        <source>Searches for fewer hull hits and quicker switches. Pins are saved with the design, and nothing else changes until you accept.</source>
        <translation>Sucht nach weniger Kollisionen und schnelleren Wechseln. Fixierungen werden mit dem Entwurf gespeichert; sonst ändert sich nichts, bis du übernimmst.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Best so far: hull hits %1, mean time to form %2</source>
        <translation>Bisher am besten: Kollisionen %1, mittlere Formierzeit %2</translation>
    </message>
</context>
<context>
    <name>echelon::WeaponTable</name>
    <message>
        <source>Remove this weapon</source>
        <translation>Diese Waffe entfernen</translation>
    </message>
    <message>
        <source>Add a weapon</source>
        <translation>Waffe hinzufügen</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Weite</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>Mun.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>PD</source>
        <comment>point defence</comment>
        <translation>PD</translation>
    </message>
    <message>
        <source>Weapon type</source>
        <translation>Waffentyp</translation>
    </message>
    <message>
        <source>-1 for a weapon that never runs out</source>
        <translation>-1 für eine Waffe, der die Munition nie ausgeht</translation>
    </message>
    <message>
        <source>Point defence</source>
        <translation>Punktverteidigung</translation>
    </message>
    <message>
        <source>Point defence is never held back</source>
        <translation>Punktverteidigung wird nie zurückgehalten</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Seconds between shots. 0 gives the typical time for its kind.</source>
        <translation>Sekunden zwischen zwei Schüssen. 0 nimmt die für ihre Art typische Zeit.</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>echelon::WingActions</name>
    <message>
        <source>&amp;Mirror Sides</source>
        <translation>&amp;Seiten spiegeln</translation>
    </message>
    <message>
        <source>Mirror %1</source>
        <translation>%1 spiegeln</translation>
    </message>
    <message>
        <source>Mirror &amp;Front to Back</source>
        <translation>Vorn und &amp;hinten spiegeln</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Nach &amp;links drehen</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>%1 drehen</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>S&amp;hift Wing</source>
        <translation>S&amp;taffel verschieben</translation>
    </message>
    <message>
        <source>Shift %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>That would move a slot off the grid.</source>
        <translation>Das würde einen Slot aus dem Raster schieben.</translation>
    </message>
    <message>
        <source>&amp;Clear Wing</source>
        <translation>Staffel l&amp;eeren</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1 leeren</translation>
    </message>
    <message>
        <source>Start &amp;Battles in This Wing</source>
        <translation>&amp;Gefechte in dieser Staffel beginnen</translation>
    </message>
    <message>
        <source>Start battles in %1</source>
        <translation>Gefechte in %1 beginnen</translation>
    </message>
    <message>
        <source>&amp;Edit Wing</source>
        <translation>Staffel &amp;bearbeiten</translation>
    </message>
    <message>
        <source>This holds for the first battle after a send. From then on, the mod starts each battle in the last wing that you used.</source>
        <translation>Das gilt für das erste Gefecht nach dem Senden. Danach beginnt die Mod jedes Gefecht in der zuletzt benutzten Staffel.</translation>
    </message>
</context>
<context>
    <name>echelon::WingFigures</name>
    <message>
        <source>Ahead</source>
        <translation>Voraus</translation>
    </message>
    <message>
        <source>Damage per second on an enemy who closes from ahead.</source>
        <translation>Schaden pro Sekunde an einem Gegner, der von vorn kommt.</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>Damage per second on the weaker flank.</source>
        <translation>Schaden pro Sekunde an der schwächeren Flanke.</translation>
    </message>
    <message>
        <source>Astern</source>
        <translation>Achtern</translation>
    </message>
    <message>
        <source>Damage per second on an enemy who closes from astern.</source>
        <translation>Schaden pro Sekunde an einem Gegner, der von achtern kommt.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>The share of the fire in range that friends block.</source>
        <translation>Der Anteil des Feuers in Reichweite, den eigene Schiffe blockieren.</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>Exponiert</translation>
    </message>
    <message>
        <source>Carriers, missile ships and civilians that an enemy from ahead meets first.</source>
        <translation>Träger, Raketenschiffe und Zivilschiffe, auf die ein Gegner von vorn zuerst trifft.</translation>
    </message>
    <message>
        <source>PD cover</source>
        <translation>PD-Schutz</translation>
    </message>
    <message>
        <source>The share of ships that a friend&apos;s point defence reaches.</source>
        <translation>Der Anteil der Schiffe, die die Punktverteidigung eines anderen erreicht.</translation>
    </message>
    <message>
        <source>Cover of each wing</source>
        <translation>Abdeckung jeder Staffel</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Staffel</translation>
    </message>
</context>
<context>
    <name>echelon::WingModel</name>
    <message>
        <source>%1, %2, admiral</source>
        <translation>%1, %2, Admiral</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 su ahead</source>
        <translation>%1 su voraus</translation>
    </message>
    <message>
        <source>%1 su astern</source>
        <translation>%1 su achteraus</translation>
    </message>
    <message>
        <source>%1 su to starboard</source>
        <translation>%1 su nach Steuerbord</translation>
    </message>
    <message>
        <source>%1 su to port</source>
        <translation>%1 su nach Backbord</translation>
    </message>
    <message>
        <source>where the commander flies</source>
        <translation>wo das Führungsschiff fliegt</translation>
    </message>
    <message>
        <source>No deployed ship suited this slot. Until you place one, the game gives it to any free ship of its size.</source>
        <translation>Kein eingesetztes Schiff passte auf diesen Slot. Bis du eines platzierst, gibt das Spiel ihn einem freien Schiff seiner Größe.</translation>
    </message>
</context>
<context>
    <name>echelon::WingPanel</name>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>▲ FRONT</source>
        <translation>▲ VORN</translation>
    </message>
    <message>
        <source>Spacing:  columns</source>
        <translation>Abstand:  Spalten</translation>
    </message>
    <message>
        <source>Column spacing</source>
        <translation>Spaltenabstand</translation>
    </message>
    <message>
        <source>Change the column spacing</source>
        <translation>Spaltenabstand ändern</translation>
    </message>
    <message>
        <source>  rows</source>
        <translation>  Reihen</translation>
    </message>
    <message>
        <source>Row spacing</source>
        <translation>Reihenabstand</translation>
    </message>
    <message>
        <source>Change the row spacing</source>
        <translation>Reihenabstand ändern</translation>
    </message>
    <message>
        <source>Wing name</source>
        <translation>Staffelname</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>%1. The mod has one setting for all wings.</source>
        <translation>%1. Die Mod hat eine Einstellung für alle Staffeln.</translation>
    </message>
    <message>
        <source>su</source>
        <translation>su</translation>
    </message>
    <message>
        <source>Lay ships out in a shape, each by its role</source>
        <translation>Schiffe in einer Form aufstellen, jedes nach seiner Rolle</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Codes, pictures and clips for other players</source>
        <translation>Codes, Bilder und Clips für andere Spieler</translation>
    </message>
</context>
<context>
    <name>echelon::WingTabs</name>
    <message>
        <source>Wings</source>
        <translation>Staffeln</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A formation editor for Deep Battle Formations.</source>
        <translation>Ein Formationseditor für Deep Battle Formations.</translation>
    </message>
    <message>
        <source>The design to open.</source>
        <translation>Der zu öffnende Entwurf.</translation>
    </message>
</context>
</TS>
