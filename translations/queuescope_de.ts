<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>queuescope</name>
    <message>
        <source>The search folder &apos;%1&apos; does not exist.</source>
        <translation>Der Suchordner &apos;%1&apos; existiert nicht.</translation>
    </message>
    <message>
        <source>-duration needs a number of seconds above 0, not &apos;%1&apos;.</source>
        <translation>-duration erwartet eine Sekundenzahl über 0, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>-resume-after needs a number of seconds, not &apos;%1&apos;.</source>
        <translation>-resume-after erwartet eine Sekundenzahl, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>-data-limit needs a number of MiB, or 0 for no limit, not &apos;%1&apos;.</source>
        <translation>-data-limit erwartet eine Größe in MiB oder 0 für unbegrenzt, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Name the program to profile after &apos;--&apos;, or a running one with -target-pid.</source>
        <translation>Geben Sie das zu profilierende Programm nach &apos;--&apos; an oder ein laufendes mit -target-pid.</translation>
    </message>
    <message>
        <source>Finalising</source>
        <translation>Wird abgeschlossen</translation>
    </message>
    <message>
        <source>The result is in &apos;%1&apos;.</source>
        <translation>Das Ergebnis liegt in &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Rank %1 failed, with exit status %2. If the launcher now ends the job, all ranks&apos; data is kept in &apos;%3&apos;: finalise it with &apos;queuescope-cl -finalize&apos;.</source>
        <translation>Rang %1 ist mit Exit-Status %2 fehlgeschlagen. Falls der Launcher den Job jetzt beendet, bleiben die Daten aller Ränge in &apos;%3&apos; erhalten: Schließen Sie sie mit &apos;queuescope-cl -finalize&apos; ab.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has been resolved again.</source>
        <translation>&apos;%1&apos; wurde neu aufgelöst.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is finalised already.</source>
        <translation>&apos;%1&apos; ist bereits abgeschlossen.</translation>
    </message>
    <message>
        <source>The raw stream was cut short. The result holds what was recorded up to there.</source>
        <translation>Der Rohdatenstrom bricht vorzeitig ab. Das Ergebnis enthält, was bis dahin aufgezeichnet wurde.</translation>
    </message>
    <message>
        <source>The collection in &apos;%1&apos; has ended.</source>
        <translation>Die Aufzeichnung in &apos;%1&apos; ist beendet.</translation>
    </message>
    <message>
        <source>There is no collection in &apos;%1&apos;.</source>
        <translation>In &apos;%1&apos; gibt es keine Aufzeichnung.</translation>
    </message>
    <message>
        <source>No collection of yours is running in &apos;%1&apos;. Only the user who started one can steer it, on the machine where it runs. If it has ended, finalise it with &apos;queuescope-cl -finalize&apos;.</source>
        <translation>In &apos;%1&apos; läuft keine Aufzeichnung von Ihnen. Steuern kann sie nur, wer sie gestartet hat, und nur auf dem Rechner, auf dem sie läuft. Ist sie beendet, schließen Sie sie mit &apos;queuescope-cl -finalize&apos; ab.</translation>
    </message>
    <message>
        <source>The collection in &apos;%1&apos; did not answer for 30 s. The request stands.</source>
        <translation>Die Aufzeichnung in &apos;%1&apos; hat 30 s lang nicht geantwortet. Die Anforderung bleibt bestehen.</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>Schreiben auf die Standardausgabe nicht möglich: %1.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Cannot start &apos;%1&apos;: %2.</source>
        <translation>&apos;%1&apos; kann nicht gestartet werden: %2.</translation>
    </message>
    <message>
        <source>-export needs a file to write: -report-output FILE.</source>
        <translation>-export braucht eine Zieldatei: -report-output DATEI.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Wird exportiert</translation>
    </message>
    <message>
        <source>Saved &apos;%1&apos;.</source>
        <translation>&apos;%1&apos; wurde gespeichert.</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Wird importiert</translation>
    </message>
    <message>
        <source>The trace was cut short. The result holds its events up to there.</source>
        <translation>Der Trace bricht vorzeitig ab. Das Ergebnis enthält seine Ereignisse bis dahin.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Verwendung:</translation>
    </message>
    <message>
        <source>Options take one dash or two, and &apos;-option value&apos; or &apos;-option=value&apos;.</source>
        <translation>Optionen haben einen oder zwei Striche und die Form &apos;-option Wert&apos; oder &apos;-option=Wert&apos;.</translation>
    </message>
    <message>
        <source>The argument &apos;%1&apos; is not UTF-8. queuescope-agent, or a script, can pass it on as it is.</source>
        <translation>Das Argument &apos;%1&apos; ist kein UTF-8. queuescope-agent oder ein Skript kann es unverändert weitergeben.</translation>
    </message>
    <message>
        <source>See &apos;queuescope-cl -help&apos;.</source>
        <translation>Siehe &apos;queuescope-cl -help&apos;.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Options for all actions</source>
        <translation>Optionen für alle Aktionen</translation>
    </message>
    <message>
        <source>Options for -collect</source>
        <translation>Optionen für -collect</translation>
    </message>
    <message>
        <source>Options for -report</source>
        <translation>Optionen für -report</translation>
    </message>
    <message>
        <source>Analysis types</source>
        <translation>Analysetypen</translation>
    </message>
    <message>
        <source>Knobs</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation>Exit-Status</translation>
    </message>
    <message>
        <source>Done, also if the program failed.</source>
        <translation>Fertig, auch wenn das Programm fehlschlug.</translation>
    </message>
    <message>
        <source>Failed.</source>
        <translation>Fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Wrong usage.</source>
        <translation>Falsche Verwendung.</translation>
    </message>
    <message>
        <source>-fail-on-regression found one.</source>
        <translation>-fail-on-regression fand eine Regression.</translation>
    </message>
    <message>
        <source>option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Run a program and record it.</source>
        <translation>Ein Programm ausführen und aufzeichnen.</translation>
    </message>
    <message>
        <source>Print a report of a result.</source>
        <translation>Einen Bericht zu einem Ergebnis ausgeben.</translation>
    </message>
    <message>
        <source>Make a result from a raw stream, also one that was cut short.</source>
        <translation>Ein Ergebnis aus einem Rohdatenstrom erstellen, auch aus einem abgebrochenen.</translation>
    </message>
    <message>
        <source>Write the events for other tools, to the file that -report-output names.</source>
        <translation>Die Ereignisse für andere Werkzeuge in die mit -report-output genannte Datei schreiben.</translation>
    </message>
    <message>
        <source>Make a result from the Chrome trace JSON of the Intercept Layer or of unitrace.</source>
        <translation>Ein Ergebnis aus dem Chrome-Trace-JSON von Intercept Layer oder unitrace erstellen.</translation>
    </message>
    <message>
        <source>Steer a running collection.</source>
        <translation>Eine laufende Aufzeichnung steuern.</translation>
    </message>
    <message>
        <source>Start a program that can be attached to later without ptrace, with exact times.</source>
        <translation>Ein Programm so starten, dass späteres Anhängen ohne ptrace und mit exakten Zeiten möglich ist.</translation>
    </message>
    <message>
        <source>Say what this machine can measure, and how to fix the rest.</source>
        <translation>Zeigen, was dieser Rechner messen kann und wie sich der Rest beheben lässt.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Die Version ausgeben.</translation>
    </message>
    <message>
        <source>The result. By default r@@@{at} when collecting, else the latest. Two are compared.</source>
        <translation>Das Ergebnis. Standard: beim Aufzeichnen r@@@{at}, sonst das neueste. Zwei werden verglichen.</translation>
    </message>
    <message>
        <source>Where results are kept. By default, here.</source>
        <translation>Ablageort der Ergebnisse. Standard: hier.</translation>
    </message>
    <message>
        <source>Print no progress. Warnings and errors remain.</source>
        <translation>Keinen Fortschritt ausgeben. Warnungen und Fehler bleiben.</translation>
    </message>
    <message>
        <source>Look for source files here too.</source>
        <translation>Quelldateien auch hier suchen.</translation>
    </message>
    <message>
        <source>When finalising, look for binaries and debug files here too.</source>
        <translation>Beim Abschließen Binär- und Debug-Dateien auch hier suchen.</translation>
    </message>
    <message>
        <source>Change a setting of the analysis type.</source>
        <translation>Eine Einstellung des Analysetyps ändern.</translation>
    </message>
    <message>
        <source>Attach to this process, and leave it running.</source>
        <translation>An diesen Prozess anhängen und ihn weiterlaufen lassen.</translation>
    </message>
    <message>
        <source>The same, by its name.</source>
        <translation>Dasselbe über seinen Namen.</translation>
    </message>
    <message>
        <source>Collect there. With -finalize, fetch the rest of a run that was cut off.</source>
        <translation>Dort aufzeichnen. Mit -finalize den Rest eines unterbrochenen Laufs holen.</translation>
    </message>
    <message>
        <source>Set a variable for the program.</source>
        <translation>Eine Variable für das Programm setzen.</translation>
    </message>
    <message>
        <source>Run the program in this folder.</source>
        <translation>Das Programm in diesem Ordner ausführen.</translation>
    </message>
    <message>
        <source>End the program after this long.</source>
        <translation>Das Programm nach dieser Zeit beenden.</translation>
    </message>
    <message>
        <source>Record nothing until it is resumed.</source>
        <translation>Bis zum Fortsetzen nichts aufzeichnen.</translation>
    </message>
    <message>
        <source>Start paused, and resume after this long.</source>
        <translation>Pausiert starten und nach dieser Zeit fortsetzen.</translation>
    </message>
    <message>
        <source>Stop once the raw result has this size.</source>
        <translation>Stoppen, sobald die Rohdaten diese Größe erreichen.</translation>
    </message>
    <message>
        <source>When stopping, leave the program running.</source>
        <translation>Beim Stoppen das Programm weiterlaufen lassen.</translation>
    </message>
    <message>
        <source>Trace only the first process.</source>
        <translation>Nur den ersten Prozess verfolgen.</translation>
    </message>
    <message>
        <source>Trace every process that the program starts (the default).</source>
        <translation>Jeden Prozess verfolgen, den das Programm startet (Standard).</translation>
    </message>
    <message>
        <source>Exit with the program&apos;s status.</source>
        <translation>Mit dem Status des Programms enden.</translation>
    </message>
    <message>
        <source>Print no summary afterwards.</source>
        <translation>Danach keine Übersicht ausgeben.</translation>
    </message>
    <message>
        <source>Accepted for Advisor&apos;s scripts; it changes nothing.</source>
        <translation>Wird für Advisor-Skripte akzeptiert; ändert nichts.</translation>
    </message>
    <message>
        <source>What a row stands for.</source>
        <translation>Wofür eine Zeile steht.</translation>
    </message>
    <message>
        <source>Or comma (the default), semicolon, colon or tab.</source>
        <translation>Oder comma (Standard), semicolon, colon oder tab.</translation>
    </message>
    <message>
        <source>Write there instead of to standard output.</source>
        <translation>Dorthin statt auf die Standardausgabe schreiben.</translation>
    </message>
    <message>
        <source>Keep the first rows, after sorting.</source>
        <translation>Nach dem Sortieren die ersten Zeilen behalten.</translation>
    </message>
    <message>
        <source>Sort, smallest first.</source>
        <translation>Aufsteigend sortieren.</translation>
    </message>
    <message>
        <source>Sort, largest first.</source>
        <translation>Absteigend sortieren.</translation>
    </message>
    <message>
        <source>Show the first column and these.</source>
        <translation>Die erste Spalte und diese zeigen.</translation>
    </message>
    <message>
        <source>Keep what matches; with != what does not.</source>
        <translation>Behalten, was passt; mit != das Übrige.</translation>
    </message>
    <message>
        <source>Lines, or callers and callees, of one function.</source>
        <translation>Zeilen oder Aufrufer und Aufrufziele einer Funktion.</translation>
    </message>
    <message>
        <source>Keep what reaches into these seconds.</source>
        <translation>Behalten, was in diese Sekunden hineinreicht.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 erwartet keinen Wert.</translation>
    </message>
    <message>
        <source>%1 needs a value: %2.</source>
        <translation>%1 braucht einen Wert: %2.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 und %2 können nicht zusammen verwendet werden.</translation>
    </message>
    <message>
        <source>Say what to do: -collect, -report or -finalize.</source>
        <translation>Geben Sie eine Aktion an: -collect, -report oder -finalize.</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <translation>%1 funktioniert nur mit %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no option. A result is named with -r.</source>
        <translation>&apos;%1&apos; ist keine Option. Ein Ergebnis wird mit -r angegeben.</translation>
    </message>
    <message>
        <source>-csv-delimiter takes one character other than a quote, or comma, semicolon, colon or tab, not &apos;%1&apos;.</source>
        <translation>-csv-delimiter erwartet ein einzelnes Zeichen (kein Anführungszeichen) oder comma, semicolon, colon oder tab, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The report &apos;%1&apos; cannot compare results. These can: %2.</source>
        <translation>Der Bericht &apos;%1&apos; kann keine Ergebnisse vergleichen. Diese können es: %2.</translation>
    </message>
    <message>
        <source>-source-object takes function=NAME, for hotspots by source line or for gprof-cc.</source>
        <translation>-source-object erwartet function=NAME, für hotspots nach Quellzeile oder für gprof-cc.</translation>
    </message>
    <message>
        <source>format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>-limit needs a whole number above 0, not &apos;%1&apos;.</source>
        <translation>-limit erwartet eine ganze Zahl über 0, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>A comparison has a row for each name, and takes no other grouping.</source>
        <translation>Ein Vergleich hat eine Zeile je Name und erlaubt keine andere Gruppierung.</translation>
    </message>
    <message>
        <source>-fail-on-regression needs a percentage of 0 or more, not &apos;%1&apos;.</source>
        <translation>-fail-on-regression erwartet einen Prozentwert ab 0, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>No row passes the filter.</source>
        <translation>Keine Zeile passt zum Filter.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>The agent was ended before the collection was complete. What it had recorded is kept in &apos;%1&apos;; finalise it with &apos;queuescope-cl -finalize&apos;.</source>
        <translation>Der Agent wurde vor dem Ende der Aufzeichnung beendet. Das bisher Aufgezeichnete liegt in &apos;%1&apos;; schließen Sie es mit &apos;queuescope-cl -finalize&apos; ab.</translation>
    </message>
    <message>
        <source>The knob &apos;%1&apos; takes %2, not &apos;%3&apos;.</source>
        <translation>Die Einstellung &apos;%1&apos; erwartet %2, nicht &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>Trace OpenCL and Level Zero</source>
        <translation>OpenCL und Level Zero verfolgen</translation>
    </message>
    <message>
        <source>Show when each device is busy</source>
        <translation>Zeigen, wann jedes Gerät beschäftigt ist</translation>
    </message>
    <message>
        <source>Unwind the stack of each CPU sample</source>
        <translation>Den Stack jeder CPU-Stichprobe abwickeln</translation>
    </message>
    <message>
        <source>The GPU&apos;s hardware counters</source>
        <translation>Hardwarezähler der GPU</translation>
    </message>
    <message>
        <source>Microseconds between GPU samples</source>
        <translation>Mikrosekunden zwischen GPU-Stichproben</translation>
    </message>
    <message>
        <source>Milliseconds of CPU time between samples</source>
        <translation>Millisekunden CPU-Zeit zwischen Stichproben</translation>
    </message>
    <message>
        <source>Sample with perf events (hw) or timers (sw)</source>
        <translation>Mit Perf-Events (hw) oder Timern (sw) abtasten</translation>
    </message>
    <message>
        <source>GPU hotspots</source>
        <translation>GPU-Hotspots</translation>
    </message>
    <message>
        <source>Calls, commands, GPU counters, CPU stacks and kernel lines.</source>
        <translation>Aufrufe, Befehle, GPU-Zähler, CPU-Stacks und Kernel-Zeilen.</translation>
    </message>
    <message>
        <source>GPU offload</source>
        <translation>GPU-Offload</translation>
    </message>
    <message>
        <source>Every call and command, on each queue and device.</source>
        <translation>Alle Aufrufe und Befehle, je Queue und Gerät.</translation>
    </message>
    <message>
        <source>CPU/GPU concurrency</source>
        <translation>CPU/GPU-Parallelität</translation>
    </message>
    <message>
        <source>Calls, commands, CPU stacks and thread states.</source>
        <translation>Aufrufe, Befehle, CPU-Stacks und Thread-Zustände.</translation>
    </message>
    <message>
        <source>Hotspots</source>
        <translation>Hotspots</translation>
    </message>
    <message>
        <source>CPU stacks and source lines.</source>
        <translation>CPU-Stacks und Quellzeilen.</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Two runs: kernels timed, and then counted line by line.</source>
        <translation>Zwei Läufe: erst Zeitmessung der Kernel, dann Zählung Zeile für Zeile.</translation>
    </message>
    <message>
        <source>knob</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>analysis type</source>
        <translation>Analysetyp</translation>
    </message>
    <message>
        <source>A knob is set with NAME=VALUE, but &apos;%1&apos; has no value.</source>
        <translation>Eine Einstellung wird mit NAME=WERT gesetzt, aber &apos;%1&apos; hat keinen Wert.</translation>
    </message>
    <message>
        <source>A remote machine is named as ssh:[user@]host[:port], in letters, digits, &apos;.&apos;, &apos;-&apos; and &apos;_&apos;. &apos;%1&apos; is not.</source>
        <translation>Ein entfernter Rechner wird als ssh:[user@]host[:port] angegeben, mit Buchstaben, Ziffern, &apos;.&apos;, &apos;-&apos; und &apos;_&apos;. &apos;%1&apos; entspricht dem nicht.</translation>
    </message>
    <message>
        <source>%1 does not sample the CPU, so it has no knob &apos;%2&apos;. cpugpu-concurrency does.</source>
        <translation>%1 tastet die CPU nicht ab und hat daher keine Einstellung &apos;%2&apos;. cpugpu-concurrency hat sie.</translation>
    </message>
    <message>
        <source>-target-pid needs the number of a process, not &apos;%1&apos;.</source>
        <translation>-target-pid erwartet eine Prozessnummer, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Give only one of -target-pid, -target-process and a program to start.</source>
        <translation>Geben Sie nur eines an: -target-pid, -target-process oder ein zu startendes Programm.</translation>
    </message>
    <message>
        <source>A process that is running keeps its working folder and its environment.</source>
        <translation>Ein laufender Prozess behält seinen Arbeitsordner und seine Umgebung.</translation>
    </message>
    <message>
        <source>Name the program to profile.</source>
        <translation>Geben Sie das zu profilierende Programm an.</translation>
    </message>
    <message>
        <source>An environment variable is set with NAME=VALUE, not &apos;%1&apos;.</source>
        <translation>Eine Umgebungsvariable wird mit NAME=WERT gesetzt, nicht mit &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Cannot write &apos;%1&apos;: %2. Run &apos;queuescope-cl -finalize&apos; once the job has ended.</source>
        <translation>&apos;%1&apos; kann nicht geschrieben werden: %2. Führen Sie nach dem Ende des Jobs &apos;queuescope-cl -finalize&apos; aus.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Attaching</source>
        <translation>Wird angehängt</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>Zeichnet auf</translation>
    </message>
    <message>
        <source>Elapsed Time</source>
        <translation>Verstrichene Zeit</translation>
    </message>
    <message>
        <source>Raw Size</source>
        <translation>Rohdatengröße</translation>
    </message>
    <message>
        <source>Busiest GPU</source>
        <translation>Aktivste GPU</translation>
    </message>
    <message>
        <source>CPU Device Cores Busy</source>
        <translation>Belegte Kerne des CPU-Geräts</translation>
    </message>
    <message>
        <source>A name cannot be empty, hold a slash or start with a dot.</source>
        <translation>Ein Name darf nicht leer sein, keinen Schrägstrich enthalten und nicht mit einem Punkt beginnen.</translation>
    </message>
    <message>
        <source>Cannot rename &apos;%1&apos; to &apos;%2&apos;: %3.</source>
        <translation>&apos;%1&apos; kann nicht in &apos;%2&apos; umbenannt werden: %3.</translation>
    </message>
    <message>
        <source>Cannot move &apos;%1&apos; to the trash: %2.</source>
        <translation>&apos;%1&apos; kann nicht in den Papierkorb verschoben werden: %2.</translation>
    </message>
    <message>
        <source>Cannot create the result folder &apos;%1&apos;: %2.</source>
        <translation>Der Ergebnisordner &apos;%1&apos; kann nicht angelegt werden: %2.</translation>
    </message>
    <message>
        <source>There is no result in &apos;%1&apos;. Name one with -r.</source>
        <translation>In &apos;%1&apos; gibt es kein Ergebnis. Geben Sie eines mit -r an.</translation>
    </message>
    <message>
        <source>The check did not finish: a driver crashed, or did not answer for a minute. %1</source>
        <translation>Die Prüfung kam nicht zu Ende: Ein Treiber ist abgestürzt oder hat eine Minute lang nicht geantwortet. %1</translation>
    </message>
    <message>
        <source>Manual (Alt+Left goes back)</source>
        <translation>Handbuch (zurück mit Alt+Links)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;Table as CSV…</source>
        <translation>&amp;Tabelle als CSV…</translation>
    </message>
    <message>
        <source>&amp;Copy View as a Picture</source>
        <translation>Ansicht als Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>View as &amp;PNG…</source>
        <translation>Ansicht als &amp;PNG…</translation>
    </message>
    <message>
        <source>View as PNG at &amp;2x…</source>
        <translation>Ansicht als PNG in &amp;2x…</translation>
    </message>
    <message>
        <source>View as &amp;SVG…</source>
        <translation>Ansicht als &amp;SVG…</translation>
    </message>
    <message>
        <source>View as P&amp;DF…</source>
        <translation>Ansicht als P&amp;DF…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Follow child processes</source>
        <translation>Kindprozesse verfolgen</translation>
    </message>
    <message>
        <source>Start paused</source>
        <translation>Pausiert starten</translation>
    </message>
    <message>
        <source>New Analysis</source>
        <translation>Neue Analyse</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Choose the process to attach to.</source>
        <translation>Wählen Sie den Prozess zum Anhängen.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>Programm wählen</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>What to profile</source>
        <translation>Was profiliert wird</translation>
    </message>
    <message>
        <source>This one, or [user@]host to reach with ssh</source>
        <translation>Dieser oder [user@]host für den Zugriff per ssh</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>&amp;Programm</translation>
    </message>
    <message>
        <source>A program or script, as it is</source>
        <translation>Ein Programm oder Skript, unverändert</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;Argumente</translation>
    </message>
    <message>
        <source>Quote as in a shell; nothing is expanded</source>
        <translation>Anführungszeichen wie in der Shell; nichts wird expandiert</translation>
    </message>
    <message>
        <source>&amp;Working folder</source>
        <translation>Arbeitsor&amp;dner</translation>
    </message>
    <message>
        <source>NAME=VALUE, one a line</source>
        <translation>NAME=WERT, einer je Zeile</translation>
    </message>
    <message>
        <source>The home folder there</source>
        <translation>Der dortige Home-Ordner</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Measurable here</source>
        <translation>Hier messbar</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, from 320x240 to 8192x8192, not &apos;%1&apos;.</source>
        <translation>--size erwartet BREITExHÖHE von 320x240 bis 8192x8192, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Shows what an OpenCL or Level Zero program did on every command queue and thread.</source>
        <translation>Zeigt, was ein OpenCL- oder Level-Zero-Programm in jeder Befehls-Queue und jedem Thread getan hat.</translation>
    </message>
    <message>
        <source>Result folders or files to open.</source>
        <translation>Zu öffnende Ergebnisordner oder -dateien.</translation>
    </message>
    <message>
        <source>The view to open on: %1.</source>
        <translation>Die Ansicht beim Öffnen: %1.</translation>
    </message>
    <message>
        <source>Save a picture of the window and exit. Needs no display.</source>
        <translation>Ein Bild des Fensters speichern und beenden. Braucht kein Display.</translation>
    </message>
    <message>
        <source>The size of the window.</source>
        <translation>Die Größe des Fensters.</translation>
    </message>
    <message>
        <source>view</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>There is no display: DISPLAY is not set. Use --screenshot, or queuescope-cl.</source>
        <translation>Es gibt kein Display: DISPLAY ist nicht gesetzt. Verwenden Sie --screenshot oder queuescope-cl.</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suche</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>&amp;Weitersuchen</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>&amp;Rückwärts suchen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Analysis…</source>
        <translation>&amp;Neue Analyse…</translation>
    </message>
    <message>
        <source>Profile the &amp;Sample</source>
        <translation>&amp;Beispiel profilieren</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Results</source>
        <translation>Ergebnisse öffnen</translation>
    </message>
    <message>
        <source>Queuescope results (*.qscope)</source>
        <translation>Queuescope-Ergebnisse (*.qscope)</translation>
    </message>
    <message>
        <source>See a Result From a &amp;GPU</source>
        <translation>Ergebnis einer &amp;GPU ansehen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Import a Trace…</source>
        <translation>Trace &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a Trace</source>
        <translation>Trace importieren</translation>
    </message>
    <message>
        <source>Chrome traces (*.json *.json.gz)</source>
        <translation>Chrome-Traces (*.json *.json.gz)</translation>
    </message>
    <message>
        <source>Search &amp;Folders…</source>
        <translation>Such&amp;ordner…</translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation>&amp;Vergleichen mit</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Move to the &amp;Trash…</source>
        <translation>In den &amp;Papierkorb verschieben…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>N&amp;ext Result</source>
        <translation>Nä&amp;chstes Ergebnis</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Collection</source>
        <translation>Auf&amp;zeichnung</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausieren</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>&amp;Markieren</translation>
    </message>
    <message>
        <source>&amp;Detach</source>
        <translation>&amp;Trennen</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>Ü&amp;ber</translation>
    </message>
    <message>
        <source>About Queuescope</source>
        <translation>Über Queuescope</translation>
    </message>
    <message>
        <source>Queuescope %1, a profiler for GPU compute.
Free software under the GPL, version 3 or later.</source>
        <translation>Queuescope %1, ein Profiler für GPU-Computing.
Freie Software unter der GPL, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>The German and Japanese texts are model-translated.</source>
        <translation>Die deutschen und japanischen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Open two results first</source>
        <translation>Öffnen Sie zuerst zwei Ergebnisse</translation>
    </message>
    <message>
        <source>Open results</source>
        <translation>Geöffnete Ergebnisse</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Neuer Name:</translation>
    </message>
    <message>
        <source>Move &apos;%1&apos; to the trash?</source>
        <translation>&apos;%1&apos; in den Papierkorb verschieben?</translation>
    </message>
    <message>
        <source>Stop Collecting?</source>
        <translation>Aufzeichnung stoppen?</translation>
    </message>
    <message>
        <source>This ends a program that was started here; one that was attached to runs on. What was recorded is kept, and is finalised when you open its folder.</source>
        <translation>Ein hier gestartetes Programm wird dabei beendet; eines, an das angehängt wurde, läuft weiter. Das Aufgezeichnete bleibt erhalten und wird abgeschlossen, wenn Sie seinen Ordner öffnen.</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>%1 - Queuescope</source>
        <translation>%1 - Queuescope</translation>
    </message>
    <message>
        <source>Queuescope</source>
        <translation>Queuescope</translation>
    </message>
    <message>
        <source>Output of the program</source>
        <translation>Ausgabe des Programms</translation>
    </message>
    <message>
        <source>dormant</source>
        <translation>ruhend</translation>
    </message>
    <message>
        <source>Running processes</source>
        <translation>Laufende Prozesse</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Transfers</translation>
    </message>
    <message>
        <source>API calls</source>
        <translation>API-Aufrufe</translation>
    </message>
    <message>
        <source>CPU functions</source>
        <translation>CPU-Funktionen</translation>
    </message>
    <message>
        <source>Callers of %1</source>
        <translation>Aufrufer von %1</translation>
    </message>
    <message>
        <source>Called by %1</source>
        <translation>Aufgerufen von %1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Empfehlungen</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation>Bottom-up</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Top-down</translation>
    </message>
    <message>
        <source>Caller/Callee</source>
        <translation>Aufrufer/-ziele</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>Flame-Graph</translation>
    </message>
    <message>
        <source>GPU metrics</source>
        <translation>GPU-Metriken</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Change and Run Again…</source>
        <translation>Ändern und neu starten…</translation>
    </message>
    <message>
        <source>Cancelled. Open &apos;%1&apos; to go on.</source>
        <translation>Abgebrochen. Öffnen Sie &apos;%1&apos;, um fortzufahren.</translation>
    </message>
    <message>
        <source>End the collection, and leave the program running</source>
        <translation>Die Aufzeichnung beenden und das Programm weiterlaufen lassen</translation>
    </message>
    <message>
        <source>Collecting…</source>
        <translation>Zeichnet auf…</translation>
    </message>
    <message>
        <source>Finalising…</source>
        <translation>Wird abgeschlossen…</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Wird gestoppt</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Resolving</source>
        <translation>Wird aufgelöst</translation>
    </message>
    <message>
        <source>Resolving…</source>
        <translation>Wird aufgelöst…</translation>
    </message>
    <message>
        <source>The analysis failed</source>
        <translation>Die Analyse ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>This result cannot be opened</source>
        <translation>Dieses Ergebnis lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Search names (%1)</source>
        <translation>Namen suchen (%1)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>No task, call or function has that in its name.</source>
        <translation>Das kommt in keinem Task-, Aufruf- oder Funktionsnamen vor.</translation>
    </message>
    <message>
        <source>Enter: next match. Shift+Enter: previous.</source>
        <translation>Eingabe: nächster Treffer. Umschalt+Eingabe: vorheriger.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Binaries and symbols</source>
        <translation>Binärdateien und Symbole</translation>
    </message>
    <message>
        <source>Use these for &amp;all results</source>
        <translation>Für &amp;alle Ergebnisse verwenden</translation>
    </message>
    <message>
        <source>Search Folders</source>
        <translation>Suchordner</translation>
    </message>
    <message>
        <source>One a line, searched in order. FOLDER/** takes in all folders below it. OLD =&gt; NEW replaces the start of a recorded path.</source>
        <translation>Einer je Zeile, der Reihe nach durchsucht. ORDNER/** schließt alle Unterordner ein. ALT =&gt; NEU ersetzt den Anfang eines aufgezeichneten Pfads.</translation>
    </message>
    <message>
        <source>&amp;Re-resolve</source>
        <translation>&amp;Neu auflösen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Zoom to the Selection</source>
        <translation>Auf Auswahl &amp;zoomen</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Run</source>
        <translation>&amp;Ganzen Lauf zeigen</translation>
    </message>
    <message>
        <source>&amp;Filter to the Selected or Shown Time</source>
        <translation>Auf gewählte oder gezeigte Zeit &amp;filtern</translation>
    </message>
    <message>
        <source>&amp;Clear the Filter</source>
        <translation>Filter &amp;löschen</translation>
    </message>
    <message>
        <source>Previous Filter</source>
        <translation>Vorheriger Filter</translation>
    </message>
    <message>
        <source>Next Filter</source>
        <translation>Nächster Filter</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Recent results</source>
        <translation>Letzte Ergebnisse</translation>
    </message>
    <message>
        <source>None yet. You can also drop a result on this window.</source>
        <translation>Noch keine. Sie können ein Ergebnis auch auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>There are too many events to diagnose at once. The bound and the advice, with its savings, are of the %1 from %2, which is %3 of the time. Filter to look at another part.</source>
        <translation>Es sind zu viele Ereignisse, um alle auf einmal zu untersuchen. Der Engpass und die Empfehlungen samt Einsparungen gelten für %1 ab %2, also %3 der Zeit. Filtern Sie, um einen anderen Teil zu betrachten.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Estimated Saving</source>
        <translation>Geschätzte Einsparung</translation>
    </message>
    <message>
        <source>Each by itself. Savings may overlap.</source>
        <translation>Jede für sich. Einsparungen können sich überschneiden.</translation>
    </message>
    <message>
        <source>It need not cost time.</source>
        <translation>Das muss keine Zeit kosten.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>save about %1</source>
        <translation>spart etwa %1</translation>
    </message>
    <message>
        <source>No rule found anything worth changing.</source>
        <translation>Keine Regel fand etwas, das eine Änderung lohnt.</translation>
    </message>
    <message>
        <source>Blocking transfers</source>
        <translation>Blockierende Transfers</translation>
    </message>
    <message>
        <source>%1 blocking transfers took %2, and the work after each began only when it had ended.</source>
        <translation>%1 blockierende Transfers dauerten %2, und die Arbeit danach begann jeweils erst nach ihrem Ende.</translation>
    </message>
    <message>
        <source>Enqueue them without blocking, on a queue of their own, and alternate between two buffers. Wait for the event where the data is needed.</source>
        <translation>Reihen Sie sie nicht blockierend in eine eigene Queue ein und wechseln Sie zwischen zwei Puffern. Warten Sie dort auf das Event, wo die Daten gebraucht werden.</translation>
    </message>
    <message>
        <source>Buffers created in a loop</source>
        <translation>Puffer in einer Schleife angelegt</translation>
    </message>
    <message>
        <source>%1 times, memory was released and then allocated again. Those calls took %2.</source>
        <translation>%1-mal wurde Speicher freigegeben und dann neu alloziert. Diese Aufrufe dauerten %2.</translation>
    </message>
    <message>
        <source>Create the buffers once, before the loop, and use them again.</source>
        <translation>Legen Sie die Puffer einmal vor der Schleife an und verwenden Sie sie wieder.</translation>
    </message>
    <message>
        <source>Failed calls</source>
        <translation>Fehlgeschlagene Aufrufe</translation>
    </message>
    <message>
        <source>%1 returned %2. Count: %3.</source>
        <translation>%1 gab %2 zurück. Anzahl: %3.</translation>
    </message>
    <message>
        <source>Check that the program expects this. Work that was refused is missing from its results and from its time.</source>
        <translation>Prüfen Sie, ob das Programm damit rechnet. Abgelehnte Arbeit fehlt in seinen Ergebnissen und in seiner Zeit.</translation>
    </message>
    <message>
        <source>Finish after every launch</source>
        <translation>Finish nach jedem Start</translation>
    </message>
    <message>
        <source>Wait only where the host needs a result. An in-order queue keeps the kernels in order by itself.</source>
        <translation>Warten Sie nur dort, wo der Host ein Ergebnis braucht. Eine In-Order-Queue hält die Reihenfolge der Kernel von selbst ein.</translation>
    </message>
    <message>
        <source>memory objects</source>
        <translation>Speicherobjekte</translation>
    </message>
    <message>
        <source>allocations</source>
        <translation>Allokationen</translation>
    </message>
    <message>
        <source>kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Leaked objects</source>
        <translation>Nicht freigegebene Objekte</translation>
    </message>
    <message>
        <source>%1 references to %2 were never released.</source>
        <translation>%1 Referenzen auf %2 wurden nie freigegeben.</translation>
    </message>
    <message>
        <source>Release each when it is no longer needed, or a long run may use up the memory.</source>
        <translation>Geben Sie jede frei, sobald sie nicht mehr gebraucht wird, sonst kann ein langer Lauf den Speicher aufbrauchen.</translation>
    </message>
    <message>
        <source>Program rebuilt</source>
        <translation>Programm mehrfach gebaut</translation>
    </message>
    <message>
        <source>One source was built %1 times with the same options. The builds after the first took %2.</source>
        <translation>Derselbe Quelltext wurde %1-mal mit denselben Optionen gebaut. Die Builds nach dem ersten dauerten %2.</translation>
    </message>
    <message>
        <source>Build it once, and keep the program and its kernels.</source>
        <translation>Bauen Sie ihn einmal und behalten Sie das Programm und seine Kernel.</translation>
    </message>
    <message>
        <source>Repeated uploads</source>
        <translation>Wiederholte Uploads</translation>
    </message>
    <message>
        <source>%1 on %2, at %3</source>
        <translation>%1 auf %2, bei %3</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Devices take turns</source>
        <translation>Geräte wechseln sich ab</translation>
    </message>
    <message>
        <source>%1 and %2 computed at the same time for only %3. In the longest pause: %4.</source>
        <translation>%1 und %2 rechneten nur %3 lang gleichzeitig. In der längsten Pause: %4.</translation>
    </message>
    <message>
        <source>Enqueue and flush the work of both devices before waiting for either.</source>
        <translation>Reihen Sie die Arbeit beider Geräte ein und senden Sie sie per Flush ab, bevor Sie auf eines warten.</translation>
    </message>
    <message>
        <source>Give each device a buffer of its own to write to.</source>
        <translation>Geben Sie jedem Gerät einen eigenen Puffer zum Schreiben.</translation>
    </message>
    <message>
        <source>Kernels shorter than their launch</source>
        <translation>Kernel kürzer als ihr Start</translation>
    </message>
    <message>
        <source>%1 was launched %2 times. It typically ran for %3, and took %4 to launch.</source>
        <translation>%1 wurde %2-mal gestartet. Er lief typischerweise %3, und sein Start dauerte %4.</translation>
    </message>
    <message>
        <source>Do more in each launch: enlarge the work size, move the loop into the kernel, or fuse it with its neighbours.</source>
        <translation>Erledigen Sie mehr pro Start: Erhöhen Sie die Arbeitsgröße, verlegen Sie die Schleife in den Kernel oder verschmelzen Sie ihn mit seinen Nachbarn.</translation>
    </message>
    <message>
        <source>CPU device starves the host</source>
        <translation>CPU-Gerät verdrängt den Host</translation>
    </message>
    <message>
        <source>While %1 ran kernels, %2 was kept off a core for %3, and %4 stood idle.</source>
        <translation>Während %1 Kernel ausführte, bekam %2 für %3 keinen Kern, und %4 war im Leerlauf.</translation>
    </message>
    <message>
        <source>Leave that thread a core: run the CPU&apos;s part on a sub-device with one compute unit fewer.</source>
        <translation>Lassen Sie diesem Thread einen Kern: Führen Sie den CPU-Anteil auf einem Sub-Device mit einer Recheneinheit weniger aus.</translation>
    </message>
    <message>
        <source>Work size underfills the device</source>
        <translation>Arbeitsgröße füllt das Gerät nicht</translation>
    </message>
    <message>
        <source>With its work size of %1, %2 can fill at most %3 of %4. It ran for %5.</source>
        <translation>Mit der Arbeitsgröße %1 kann %2 höchstens %3 von %4 füllen. Er lief %5 lang.</translation>
    </message>
    <message>
        <source>Spread the same work over more work items and work-groups. The estimate is the most that this could save.</source>
        <translation>Verteilen Sie dieselbe Arbeit auf mehr Work-Items und Work-Groups. Die Schätzung ist die größtmögliche Einsparung.</translation>
    </message>
    <message>
        <source>%1 had %2 and took %3</source>
        <translation>%1 hatte %2 und brauchte %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>Leave %1 out: it has only %2 of their joint speed.</source>
        <translation>Lassen Sie %1 weg: Das Gerät trägt nur %2 zur gemeinsamen Geschwindigkeit bei.</translation>
    </message>
    <message>
        <source>Give %1, so that they end together.</source>
        <translation>Verteilen Sie so, dass alle gleichzeitig enden: %1.</translation>
    </message>
    <message>
        <source>Uneven split</source>
        <translation>Ungleiche Aufteilung</translation>
    </message>
    <message>
        <source>Of the work items of %1, %2.</source>
        <translation>Aufteilung der Work-Items von %1: %2.</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Thread</translation>
    </message>
    <message>
        <source>Blocked Time</source>
        <translation>Zeit blockiert</translation>
    </message>
    <message>
        <source>The part of its time that the thread slept. Approximate when sampling with timers.</source>
        <translation>Der Teil seiner Zeit, in dem der Thread schlief. Beim Abtasten mit Timern nur ungefähr.</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Call Count</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Total Time</source>
        <translation>Gesamtzeit</translation>
    </message>
    <message>
        <source>From entry to return on the host, summed over threads. It includes waiting.</source>
        <translation>Vom Eintritt bis zur Rückkehr auf dem Host, über alle Threads summiert. Enthält Wartezeiten.</translation>
    </message>
    <message>
        <source>Failed Count</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Calls that returned an error.</source>
        <translation>Aufrufe, die einen Fehler zurückgaben.</translation>
    </message>
    <message>
        <source>Average Time</source>
        <translation>Mittlere Zeit</translation>
    </message>
    <message>
        <source>Minimum Time</source>
        <translation>Min. Zeit</translation>
    </message>
    <message>
        <source>Maximum Time</source>
        <translation>Max. Zeit</translation>
    </message>
    <message>
        <source>Unfinished Count</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Calls that had not returned when their process ended.</source>
        <translation>Aufrufe, die beim Ende ihres Prozesses nicht zurückgekehrt waren.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>It never returned.</source>
        <translation>Er kehrte nie zurück.</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Instanz</translation>
    </message>
    <message>
        <source>The number of the command that it enqueued.</source>
        <translation>Die Nummer des Befehls, den er eingereiht hat.</translation>
    </message>
    <message>
        <source>It enqueued nothing.</source>
        <translation>Er hat nichts eingereiht.</translation>
    </message>
    <message>
        <source>Only in A</source>
        <translation>Nur in A</translation>
    </message>
    <message>
        <source>Only in B</source>
        <translation>Nur in B</translation>
    </message>
    <message>
        <source>Too few to tell</source>
        <translation>Zu wenige Werte</translation>
    </message>
    <message>
        <source>Too scattered to tell</source>
        <translation>Zu starke Streuung</translation>
    </message>
    <message>
        <source>Within the spread</source>
        <translation>Innerhalb der Streuung</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transfer</translation>
    </message>
    <message>
        <source>Launch interval</source>
        <translation>Startabstand</translation>
    </message>
    <message>
        <source>API call</source>
        <translation>API-Aufruf</translation>
    </message>
    <message>
        <source>CPU function</source>
        <translation>CPU-Funktion</translation>
    </message>
    <message>
        <source>It is in only one of the runs.</source>
        <translation>Kommt nur in einem der Läufe vor.</translation>
    </message>
    <message>
        <source>Functions are sampled, not counted.</source>
        <translation>Funktionen werden abgetastet, nicht gezählt.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Device Type</source>
        <translation>Gerätetyp</translation>
    </message>
    <message>
        <source>It runs on the host.</source>
        <translation>Läuft auf dem Host.</translation>
    </message>
    <message>
        <source>Total Time A</source>
        <translation>Gesamtzeit A</translation>
    </message>
    <message>
        <source>Total Time B</source>
        <translation>Gesamtzeit B</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>B less A.</source>
        <translation>B minus A.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>It takes four instances in each run.</source>
        <translation>Dafür sind vier Instanzen je Lauf nötig.</translation>
    </message>
    <message>
        <source>Count A</source>
        <translation>Anzahl A</translation>
    </message>
    <message>
        <source>Count B</source>
        <translation>Anzahl B</translation>
    </message>
    <message>
        <source>Median A</source>
        <translation>Median A</translation>
    </message>
    <message>
        <source>Median B</source>
        <translation>Median B</translation>
    </message>
    <message>
        <source>The two results have no task or sampled function in common, so no regression could be found.</source>
        <translation>Die beiden Ergebnisse haben keinen Task und keine abgetastete Funktion gemeinsam, daher ließ sich keine Regression feststellen.</translation>
    </message>
    <message>
        <source>%1 %2 takes %3 longer.</source>
        <translation>%1 %2 dauert %3 länger.</translation>
    </message>
    <message>
        <source>A filter is COLUMN=VALUE or COLUMN!=VALUE, not &apos;%1&apos;.</source>
        <translation>Ein Filter hat die Form SPALTE=WERT oder SPALTE!=WERT, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>A time range is START:END in seconds, with START before END, such as 1.5:2. &apos;%1&apos; is not.</source>
        <translation>Ein Zeitbereich ist START:ENDE in Sekunden, mit START vor ENDE, etwa 1.5:2. &apos;%1&apos; ist keiner.</translation>
    </message>
    <message>
        <source>As the code asks for them, wherever they then come from.</source>
        <translation>So, wie der Code sie anfordert, gleich woher sie dann kommen.</translation>
    </message>
    <message>
        <source>For each element: 2 for fma and mad, and 1 for other arithmetic and maths built-ins.</source>
        <translation>Je Element: 2 für fma und mad, 1 für sonstige Arithmetik und eingebaute Mathematikfunktionen.</translation>
    </message>
    <message>
        <source>FP16 Operations</source>
        <translation>FP16-Operationen</translation>
    </message>
    <message>
        <source>FP16</source>
        <translation>FP16</translation>
    </message>
    <message>
        <source>FP32 Operations</source>
        <translation>FP32-Operationen</translation>
    </message>
    <message>
        <source>FP32</source>
        <translation>FP32</translation>
    </message>
    <message>
        <source>FP64 Operations</source>
        <translation>FP64-Operationen</translation>
    </message>
    <message>
        <source>FP64</source>
        <translation>FP64</translation>
    </message>
    <message>
        <source>Maths Built-ins</source>
        <translation>Mathematikfunktionen</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>Mathe</translation>
    </message>
    <message>
        <source>Such as sqrt and sin. Each is also one floating-point operation.</source>
        <translation>Etwa sqrt und sin. Jede zählt auch als eine Gleitkommaoperation.</translation>
    </message>
    <message>
        <source>Integer Operations</source>
        <translation>Ganzzahloperationen</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>Ganzzahl</translation>
    </message>
    <message>
        <source>Arithmetic and bit operations, without comparisons and addresses.</source>
        <translation>Arithmetik und Bitoperationen, ohne Vergleiche und Adressen.</translation>
    </message>
    <message>
        <source>Global Bytes Read</source>
        <translation>Bytes global gelesen</translation>
    </message>
    <message>
        <source>Global read</source>
        <translation>Global gel.</translation>
    </message>
    <message>
        <source>Global Bytes Written</source>
        <translation>Bytes global geschrieben</translation>
    </message>
    <message>
        <source>Global write</source>
        <translation>Global geschr.</translation>
    </message>
    <message>
        <source>Local Bytes Read</source>
        <translation>Bytes lokal gelesen</translation>
    </message>
    <message>
        <source>Local read</source>
        <translation>Lokal gel.</translation>
    </message>
    <message>
        <source>Local Bytes Written</source>
        <translation>Bytes lokal geschrieben</translation>
    </message>
    <message>
        <source>Local write</source>
        <translation>Lokal geschr.</translation>
    </message>
    <message>
        <source>Constant Bytes Read</source>
        <translation>Konstante Bytes gelesen</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstant</translation>
    </message>
    <message>
        <source>Generic Bytes</source>
        <translation>Generische Bytes</translation>
    </message>
    <message>
        <source>Generic</source>
        <translation>Generisch</translation>
    </message>
    <message>
        <source>Read or written through pointers that may point to any memory.</source>
        <translation>Über Zeiger gelesen oder geschrieben, die auf beliebigen Speicher zeigen können.</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>Atomics</translation>
    </message>
    <message>
        <source>Atomic operations. Their bytes are in no other column.</source>
        <translation>Atomare Operationen. Ihre Bytes stehen in keiner anderen Spalte.</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>Barrieren</translation>
    </message>
    <message>
        <source>One for each work item that passes one.</source>
        <translation>Eine je Work-Item, das eine passiert.</translation>
    </message>
    <message>
        <source>FLOP</source>
        <translation>FLOP</translation>
    </message>
    <message>
        <source>Floating-point operations of any precision.</source>
        <translation>Gleitkommaoperationen jeder Genauigkeit.</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Local Bytes</source>
        <translation>Lokale Bytes</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>Execution Count</source>
        <translation>Ausführungen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>How often work items ran the line&apos;s most frequent part. It is a count, not a time.</source>
        <translation>Wie oft Work-Items den häufigsten Teil der Zeile ausführten. Eine Anzahl, keine Zeit.</translation>
    </message>
    <message>
        <source>Average Trip Count</source>
        <translation>Mittlere Iterationen</translation>
    </message>
    <message>
        <source>Iterations each time that the line&apos;s loop was entered.</source>
        <translation>Iterationen je Eintritt in die Schleife der Zeile.</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>Iter.</translation>
    </message>
    <message>
        <source>No loop of OpenCL C was entered here.</source>
        <translation>Hier wurde keine OpenCL-C-Schleife betreten.</translation>
    </message>
    <message>
        <source>Launches of %1 ran unchanged, without counts: %2.</source>
        <translation>Starts von %1 liefen unverändert, ohne Zählwerte: %2.</translation>
    </message>
    <message>
        <source>The CPU was not sampled. Collect with the analysis type gpu-hotspots, cpugpu-concurrency or hotspots.</source>
        <translation>Die CPU wurde nicht abgetastet. Zeichnen Sie mit dem Analysetyp gpu-hotspots, cpugpu-concurrency oder hotspots auf.</translation>
    </message>
    <message>
        <source>There are no CPU samples: the program used too little CPU time, or could not be sampled.</source>
        <translation>Es gibt keine CPU-Stichproben: Das Programm brauchte zu wenig CPU-Zeit oder ließ sich nicht abtasten.</translation>
    </message>
    <message>
        <source>CPU Time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>Estimated from samples: time in its own code.</source>
        <translation>Aus Stichproben geschätzt: Zeit im eigenen Code.</translation>
    </message>
    <message>
        <source>CPU Time:Total</source>
        <translation>CPU-Zeit:Gesamt</translation>
    </message>
    <message>
        <source>With what it called. Recursion counts once.</source>
        <translation>Samt aufgerufenen Funktionen. Rekursion zählt einmal.</translation>
    </message>
    <message>
        <source>Stacks were not collected.</source>
        <translation>Stacks wurden nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>It is in no file.</source>
        <translation>Liegt in keiner Datei.</translation>
    </message>
    <message>
        <source>From the scheduler. Approximate when sampling with timers.</source>
        <translation>Vom Scheduler. Beim Abtasten mit Timern nur ungefähr.</translation>
    </message>
    <message>
        <source>The thread was too short-lived.</source>
        <translation>Der Thread war zu kurzlebig.</translation>
    </message>
    <message>
        <source>Running Time</source>
        <translation>Zeit laufend</translation>
    </message>
    <message>
        <source>Preempted Time</source>
        <translation>Zeit verdrängt</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Computing Task</source>
        <translation>Compute-Task</translation>
    </message>
    <message>
        <source>Device Time</source>
        <translation>Gerätezeit</translation>
    </message>
    <message>
        <source>Of the commands that were enqueued under it.</source>
        <translation>Der Befehle, die darunter eingereiht wurden.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>caller</source>
        <translation>Aufrufer</translation>
    </message>
    <message>
        <source>callee</source>
        <translation>Aufrufziel</translation>
    </message>
    <message>
        <source>Related Function</source>
        <translation>Zugehörige Funktion</translation>
    </message>
    <message>
        <source>Estimated from samples: time under this call.</source>
        <translation>Aus Stichproben geschätzt: Zeit unter diesem Aufruf.</translation>
    </message>
    <message>
        <source>The device did not say.</source>
        <translation>Das Gerät machte keine Angabe.</translation>
    </message>
    <message>
        <source>EU Count</source>
        <translation>EU-Anzahl</translation>
    </message>
    <message>
        <source>A CPU device has none.</source>
        <translation>Ein CPU-Gerät hat keine.</translation>
    </message>
    <message>
        <source>Max Compute Units</source>
        <translation>Max. Recheneinheiten</translation>
    </message>
    <message>
        <source>Execution units: Intel&apos;s EUs or vector engines, NVIDIA&apos;s SMs, AMD&apos;s compute units.</source>
        <translation>Ausführungseinheiten: EUs oder Vector Engines bei Intel, SMs bei NVIDIA, Compute Units bei AMD.</translation>
    </message>
    <message>
        <source>Max EU Thread Count</source>
        <translation>Max. Threads je EU</translation>
    </message>
    <message>
        <source>Hardware threads, or warps, that one execution unit holds.</source>
        <translation>Hardware-Threads oder Warps, die eine Ausführungseinheit fasst.</translation>
    </message>
    <message>
        <source>Hardware Metrics</source>
        <translation>Hardwaremetriken</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>nein. %1</translation>
    </message>
    <message>
        <source>Metric Source</source>
        <translation>Metrikquelle</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>OpenCL C Version</source>
        <translation>OpenCL-C-Version</translation>
    </message>
    <message>
        <source>PCI Address</source>
        <translation>PCI-Adresse</translation>
    </message>
    <message>
        <source>Max Clock Frequency</source>
        <translation>Max. Taktfrequenz</translation>
    </message>
    <message>
        <source>Max Work Group Size</source>
        <translation>Max. Work-Group-Größe</translation>
    </message>
    <message>
        <source>Global Memory</source>
        <translation>Globaler Speicher</translation>
    </message>
    <message>
        <source>Global Memory Cache</source>
        <translation>Cache des globalen Speichers</translation>
    </message>
    <message>
        <source>Local Memory</source>
        <translation>Lokaler Speicher</translation>
    </message>
    <message>
        <source>Max Allocation</source>
        <translation>Max. Allokation</translation>
    </message>
    <message>
        <source>Unified Memory</source>
        <translation>Gemeinsamer Speicher</translation>
    </message>
    <message>
        <source>Image Support</source>
        <translation>Bildunterstützung</translation>
    </message>
    <message>
        <source>Timer Resolution</source>
        <translation>Timer-Auflösung</translation>
    </message>
    <message>
        <source>The recording was cut short before this was written.</source>
        <translation>Die Aufzeichnung brach ab, bevor dies geschrieben wurde.</translation>
    </message>
    <message>
        <source>Commands Not Finished</source>
        <translation>Nicht beendete Befehle</translation>
    </message>
    <message>
        <source>Commands Failed</source>
        <translation>Fehlgeschlagene Befehle</translation>
    </message>
    <message>
        <source>Commands Without an Event</source>
        <translation>Befehle ohne Event</translation>
    </message>
    <message>
        <source>Commands Without Times</source>
        <translation>Befehle ohne Zeiten</translation>
    </message>
    <message>
        <source>Commands With Implausible Times</source>
        <translation>Befehle mit unplausiblen Zeiten</translation>
    </message>
    <message>
        <source>Commands With Overwritten Times</source>
        <translation>Befehle mit überschriebenen Zeiten</translation>
    </message>
    <message>
        <source>Commands Not Observed</source>
        <translation>Nicht beobachtete Befehle</translation>
    </message>
    <message>
        <source>Commands With Approximate Times</source>
        <translation>Befehle mit ungefähren Zeiten</translation>
    </message>
    <message>
        <source>Commands Shifted</source>
        <translation>Verschobene Befehle</translation>
    </message>
    <message>
        <source>Moved, with their duration kept, to lie between their enqueue and their wait.</source>
        <translation>Bei gleicher Dauer so verschoben, dass sie zwischen ihrem Einreihen und dem Warten auf sie liegen.</translation>
    </message>
    <message>
        <source>CPU Sampler</source>
        <translation>CPU-Abtastung</translation>
    </message>
    <message>
        <source>The CPU was not sampled.</source>
        <translation>Die CPU wurde nicht abgetastet.</translation>
    </message>
    <message>
        <source>Samples include system time. Thread states are approximate.</source>
        <translation>Die Stichproben enthalten die Systemzeit. Thread-Zustände sind Näherungen.</translation>
    </message>
    <message>
        <source>Samples leave out time in the operating system.</source>
        <translation>Die Stichproben enthalten keine Zeit im Betriebssystem.</translation>
    </message>
    <message>
        <source>Why Not Perf Events</source>
        <translation>Warum keine Perf-Events</translation>
    </message>
    <message>
        <source>CPU Samples</source>
        <translation>CPU-Stichproben</translation>
    </message>
    <message>
        <source>Sampled CPU Time</source>
        <translation>Abgetastete CPU-Zeit</translation>
    </message>
    <message>
        <source>Lost Samples</source>
        <translation>Verlorene Stichproben</translation>
    </message>
    <message>
        <source>Stacks Not Unwound</source>
        <translation>Nicht abgewickelte Stacks</translation>
    </message>
    <message>
        <source>Their outer callers are missing.</source>
        <translation>Ihre äußeren Aufrufer fehlen.</translation>
    </message>
    <message>
        <source>It was not recorded.</source>
        <translation>Wurde nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Profiler Overhead</source>
        <translation>Profiler-Overhead</translation>
    </message>
    <message>
        <source>Overhead of Recording Calls</source>
        <translation>Overhead durch Aufrufaufzeichnung</translation>
    </message>
    <message>
        <source>Estimate: the calls times the cost of one record, as measured on that machine.</source>
        <translation>Schätzung: die Zahl der Aufrufe mal die auf jenem Rechner gemessenen Kosten eines Datensatzes.</translation>
    </message>
    <message>
        <source>Overhead of Bookkeeping</source>
        <translation>Overhead durch Verwaltung</translation>
    </message>
    <message>
        <source>Measured: reading timestamps, sources and device facts.</source>
        <translation>Gemessen: Lesen von Zeitstempeln, Quelltexten und Gerätedaten.</translation>
    </message>
    <message>
        <source>Overhead of Full Buffers</source>
        <translation>Overhead durch volle Puffer</translation>
    </message>
    <message>
        <source>Measured: threads waiting for the agent.</source>
        <translation>Gemessen: Threads, die auf den Agenten warten.</translation>
    </message>
    <message>
        <source>Agent CPU Time</source>
        <translation>CPU-Zeit des Agenten</translation>
    </message>
    <message>
        <source>Measured: draining, unwinding and reading metrics, in a process of its own. It slows a program that needs every core.</source>
        <translation>Gemessen: Puffer leeren, Stacks abwickeln und Metriken lesen, in einem eigenen Prozess. Das bremst ein Programm, das jeden Kern braucht.</translation>
    </message>
    <message>
        <source>Agent Peak Memory</source>
        <translation>Max. Speicher des Agenten</translation>
    </message>
    <message>
        <source>Measured: with the buffers that it shares with the program&apos;s threads. Of a job, the sum.</source>
        <translation>Gemessen: samt den Puffern, die er mit den Threads des Programms teilt. Bei einem Job die Summe.</translation>
    </message>
    <message>
        <source>The recording was cut short, so it is not known how much is missing.</source>
        <translation>Die Aufzeichnung brach vorzeitig ab, daher ist unbekannt, wie viel fehlt.</translation>
    </message>
    <message>
        <source>No command had device times.</source>
        <translation>Kein Befehl hatte Gerätezeiten.</translation>
    </message>
    <message>
        <source>Lost Records</source>
        <translation>Verlorene Datensätze</translation>
    </message>
    <message>
        <source>Calls or times that could not be recorded or read.</source>
        <translation>Aufrufe oder Zeiten, die sich nicht aufzeichnen oder lesen ließen.</translation>
    </message>
    <message>
        <source>Clock Error</source>
        <translation>Uhrabweichung</translation>
    </message>
    <message>
        <source>Estimate: how far a command may be from its true place among the host&apos;s calls. Durations are exact.</source>
        <translation>Schätzung: wie weit ein Befehl von seiner wahren Lage zwischen den Aufrufen des Hosts abweichen kann. Die Dauern sind exakt.</translation>
    </message>
    <message>
        <source>Host Clock Error</source>
        <translation>Host-Uhrabweichung</translation>
    </message>
    <message>
        <source>not aligned</source>
        <translation>nicht abgeglichen</translation>
    </message>
    <message>
        <source>How far this host&apos;s times may be from those of the host with 0.</source>
        <translation>Wie weit die Zeiten dieses Hosts von denen des Hosts mit 0 abweichen können.</translation>
    </message>
    <message>
        <source>Imported From</source>
        <translation>Importiert aus</translation>
    </message>
    <message>
        <source>Recording Complete</source>
        <translation>Aufzeichnung vollständig</translation>
    </message>
    <message>
        <source>API Calls</source>
        <translation>API-Aufrufe</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Whether the agent wrote its stream to the end.</source>
        <translation>Ob der Agent seinen Datenstrom bis zum Ende geschrieben hat.</translation>
    </message>
    <message>
        <source>Calls That Never Returned</source>
        <translation>Nie zurückgekehrte Aufrufe</translation>
    </message>
    <message>
        <source>In progress when their process ended.</source>
        <translation>Sie liefen noch, als ihr Prozess endete.</translation>
    </message>
    <message>
        <source>Programs Given the Collector</source>
        <translation>Programme mit Kollektor</translation>
    </message>
    <message>
        <source>Executables that loaded it, whether or not they used OpenCL or Level Zero.</source>
        <translation>Programme, die ihn geladen haben, ob sie OpenCL oder Level Zero nutzten oder nicht.</translation>
    </message>
    <message>
        <source>Host Clock</source>
        <translation>Host-Uhr</translation>
    </message>
    <message>
        <source>Collector Version</source>
        <translation>Kollektorversion</translation>
    </message>
    <message>
        <source>Untraced Function</source>
        <translation>Nicht verfolgte Funktion</translation>
    </message>
    <message>
        <source>The program looked up this extension function. Calls to it are not recorded.</source>
        <translation>Das Programm hat diese Erweiterungsfunktion abgefragt. Ihre Aufrufe werden nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Metric Problem</source>
        <translation>Metrikproblem</translation>
    </message>
    <message>
        <source>Module Without Names</source>
        <translation>Modul ohne Namen</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Enqueued at</source>
        <translation>Eingereiht bei</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Lief</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>Wartete</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeitmessung</translation>
    </message>
    <message>
        <source>Global size</source>
        <translation>Globale Größe</translation>
    </message>
    <message>
        <source>Local size</source>
        <translation>Lokale Größe</translation>
    </message>
    <message>
        <source>Left to the runtime</source>
        <translation>Der Runtime überlassen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Blockierend</translation>
    </message>
    <message>
        <source>Call start</source>
        <translation>Aufrufbeginn</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>In Queue</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Übergeben</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>User event %1, set at %2</source>
        <translation>Benutzer-Event %1, gesetzt bei %2</translation>
    </message>
    <message>
        <source>User event %1, never set</source>
        <translation>Benutzer-Event %1, nie gesetzt</translation>
    </message>
    <message>
        <source>Program %1</source>
        <translation>Programm %1</translation>
    </message>
    <message>
        <source>Enqueued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>Seconds from the start of the collection.</source>
        <translation>Sekunden seit Beginn der Aufzeichnung.</translation>
    </message>
    <message>
        <source>When the runtime took the command into its queue.</source>
        <translation>Wann die Runtime den Befehl in ihre Queue aufnahm.</translation>
    </message>
    <message>
        <source>From start to end. Of a group, the sum.</source>
        <translation>Von Start bis Ende. Bei einer Gruppe die Summe.</translation>
    </message>
    <message>
        <source>The total time over the count.</source>
        <translation>Die Gesamtzeit geteilt durch die Anzahl.</translation>
    </message>
    <message>
        <source>Of the shortest instance.</source>
        <translation>Der kürzesten Instanz.</translation>
    </message>
    <message>
        <source>Of the longest instance.</source>
        <translation>Der längsten Instanz.</translation>
    </message>
    <message>
        <source>Half of the instances were shorter.</source>
        <translation>Die Hälfte der Instanzen war kürzer.</translation>
    </message>
    <message>
        <source>How widely the times of the instances scatter about their average.</source>
        <translation>Wie stark die Zeiten der Instanzen um ihren Mittelwert streuen.</translation>
    </message>
    <message>
        <source>Calls of this function, also those that failed.</source>
        <translation>Aufrufe dieser Funktion, auch fehlgeschlagene.</translation>
    </message>
    <message>
        <source>The command&apos;s number, in the order of the enqueues.</source>
        <translation>Die Nummer des Befehls, in der Reihenfolge des Einreihens.</translation>
    </message>
    <message>
        <source>Of the time that passes the filter, without pauses.</source>
        <translation>An der Zeit, die zum Filter passt, ohne Pausen.</translation>
    </message>
    <message>
        <source>The gaps in which this cause took the most time.</source>
        <translation>Die Lücken, in denen diese Ursache die meiste Zeit ausmachte.</translation>
    </message>
    <message>
        <source>The lowest reading.</source>
        <translation>Der niedrigste Messwert.</translation>
    </message>
    <message>
        <source>The highest reading.</source>
        <translation>Der höchste Messwert.</translation>
    </message>
    <message>
        <source>The readings behind these figures.</source>
        <translation>Die Messwerte hinter diesen Zahlen.</translation>
    </message>
    <message>
        <source>As it was measured, in the unit that it shows.</source>
        <translation>Wie gemessen, in der angezeigten Einheit.</translation>
    </message>
    <message>
        <source>How long this state lasted in all.</source>
        <translation>Wie lange dieser Zustand insgesamt dauerte.</translation>
    </message>
    <message>
        <source>The process&apos;s number in its MPI job.</source>
        <translation>Die Nummer des Prozesses in seinem MPI-Job.</translation>
    </message>
    <message>
        <source>In the baseline.</source>
        <translation>In der Referenz.</translation>
    </message>
    <message>
        <source>In the new result.</source>
        <translation>Im neuen Ergebnis.</translation>
    </message>
    <message>
        <source>Commands that were enqueued.</source>
        <translation>Befehle, die eingereiht wurden.</translation>
    </message>
    <message>
        <source>The CPU samples behind its time.</source>
        <translation>Die CPU-Stichproben, auf denen die Zeit beruht.</translation>
    </message>
    <message>
        <source>Of the commands that its own code enqueued.</source>
        <translation>Der Befehle, die der eigene Code einreihte.</translation>
    </message>
    <message>
        <source>With those that the functions which it called enqueued.</source>
        <translation>Samt denen, die von aufgerufenen Funktionen eingereiht wurden.</translation>
    </message>
    <message>
        <source>The number of its callers in the tree.</source>
        <translation>Die Zahl ihrer Aufrufer im Baum.</translation>
    </message>
    <message>
        <source>Counted from 1.</source>
        <translation>Ab 1 gezählt.</translation>
    </message>
    <message>
        <source>It was not sampled on this device.</source>
        <translation>Wurde auf diesem Gerät nicht abgetastet.</translation>
    </message>
    <message>
        <source>It is no kernel.</source>
        <translation>Das ist kein Kernel.</translation>
    </message>
    <message>
        <source>The runtime did not say, or it was set before the attach.</source>
        <translation>Die Runtime machte keine Angabe, oder es wurde vor dem Anhängen gesetzt.</translation>
    </message>
    <message>
        <source>The runtime did not say.</source>
        <translation>Die Runtime machte keine Angabe.</translation>
    </message>
    <message>
        <source>SIMD Width</source>
        <translation>SIMD-Breite</translation>
    </message>
    <message>
        <source>Work items that run in lockstep. For OpenCL, the runtime&apos;s preferred multiple of the work-group size.</source>
        <translation>Work-Items, die im Gleichschritt laufen. Bei OpenCL das von der Runtime bevorzugte Vielfache der Work-Group-Größe.</translation>
    </message>
    <message>
        <source>Of one work-group, with its local arguments.</source>
        <translation>Einer Work-Group, samt ihren lokalen Argumenten.</translation>
    </message>
    <message>
        <source>Private Memory</source>
        <translation>Privater Speicher</translation>
    </message>
    <message>
        <source>Of one work item, as the runtime states it.</source>
        <translation>Eines Work-Items, laut Runtime.</translation>
    </message>
    <message>
        <source>Work Size Occupancy</source>
        <translation>Belegung durch Arbeitsgröße</translation>
    </message>
    <message>
        <source>Metric Samples</source>
        <translation>Metrik-Stichproben</translation>
    </message>
    <message>
        <source>Samples that it filled to 90%. Only these make its metrics, which include whatever else ran on the device.</source>
        <translation>Stichproben, die er zu 90 % ausfüllte. Nur sie ergeben seine Metriken, in die auch alles andere eingeht, was auf dem Gerät lief.</translation>
    </message>
    <message>
        <source>function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>There is no line information for %1. Build it with -g, or install its debug symbols.</source>
        <translation>Für %1 gibt es keine Zeileninformationen. Bauen Sie es mit -g oder installieren Sie seine Debug-Symbole.</translation>
    </message>
    <message>
        <source>%1 has no lines. For SYCL, compile with -g -O2.</source>
        <translation>%1 hat keine Zeilen. Kompilieren Sie bei SYCL mit -g -O2.</translation>
    </message>
    <message>
        <source>%1 has no samples with lines. A kernel that was built before the attach has them only if the program gave the build option -g.</source>
        <translation>%1 hat keine Stichproben mit Zeilen. Ein vor dem Anhängen gebauter Kernel hat sie nur, wenn das Programm die Build-Option -g angab.</translation>
    </message>
    <message>
        <source>%1 came as SPIR-V. It has lines only on a CPU device, and if the program was compiled with -g.</source>
        <translation>%1 kam als SPIR-V. Zeilen gibt es nur auf einem CPU-Gerät und nur, wenn das Programm mit -g kompiliert wurde.</translation>
    </message>
    <message>
        <source>%1 was not built from source in one step, so lines could not be turned on. If the program caches its kernels, run it with that cache off; else add -g to its build options.</source>
        <translation>%1 wurde nicht in einem Schritt aus Quelltext gebaut, daher ließen sich Zeilen nicht einschalten. Hat das Programm einen Kernel-Cache, führen Sie es ohne ihn aus; sonst ergänzen Sie -g in seinen Build-Optionen.</translation>
    </message>
    <message>
        <source>This code has no line information.</source>
        <translation>Dieser Code hat keine Zeileninformationen.</translation>
    </message>
    <message>
        <source>The source file was not found.</source>
        <translation>Die Quelldatei wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Source File</source>
        <translation>Quelldatei</translation>
    </message>
    <message>
        <source>Source Line</source>
        <translation>Quellzeile</translation>
    </message>
    <message>
        <source>This line was not counted.</source>
        <translation>Diese Zeile wurde nicht gezählt.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Of the numbers in CSV and JSON.</source>
        <translation>Der Zahlen in CSV und JSON.</translation>
    </message>
    <message>
        <source>Nothing was measured in this time.</source>
        <translation>In dieser Zeit wurde nichts gemessen.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Over all the time that was measured.</source>
        <translation>Über die gesamte gemessene Zeit.</translation>
    </message>
    <message>
        <source>While Busy</source>
        <translation>Unter Last</translation>
    </message>
    <message>
        <source>The average of the samples that the program&apos;s commands filled.</source>
        <translation>Der Mittelwert der Stichproben, die von den Befehlen des Programms ausgefüllt wurden.</translation>
    </message>
    <message>
        <source>It follows from the commands, and has no samples.</source>
        <translation>Ergibt sich aus den Befehlen und hat keine Stichproben.</translation>
    </message>
    <message>
        <source>The program&apos;s commands filled no sample.</source>
        <translation>Die Befehle des Programms füllten keine Stichprobe aus.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Reading Count</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keines.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Device Busy</source>
        <translation>Gerät aktiv</translation>
    </message>
    <message>
        <source>A kernel or transfer of the program was running.</source>
        <translation>Ein Kernel oder Transfer des Programms lief.</translation>
    </message>
    <message>
        <source>Queue Depth</source>
        <translation>Queue-Tiefe</translation>
    </message>
    <message>
        <source>Commands that were queued or running, on all the device&apos;s queues.</source>
        <translation>Wartende oder laufende Befehle in allen Queues des Geräts.</translation>
    </message>
    <message>
        <source>Memory Allocated</source>
        <translation>Allozierter Speicher</translation>
    </message>
    <message>
        <source>The buffers, images and device allocations that the program held.</source>
        <translation>Die Puffer, Bilder und Geräteallokationen, die das Programm hielt.</translation>
    </message>
    <message>
        <source>Compute Units Busy</source>
        <translation>Recheneinheiten aktiv</translation>
    </message>
    <message>
        <source>The CPU time of the runtime&apos;s worker threads, as a share of all compute units.</source>
        <translation>Die CPU-Zeit der Worker-Threads der Runtime, als Anteil an allen Recheneinheiten.</translation>
    </message>
    <message>
        <source>EU Active</source>
        <translation>EU aktiv</translation>
    </message>
    <message>
        <source>Execution units that were executing instructions.</source>
        <translation>Ausführungseinheiten, die Instruktionen ausführten.</translation>
    </message>
    <message>
        <source>EU Stalled</source>
        <translation>EU wartend</translation>
    </message>
    <message>
        <source>Execution units whose threads were all waiting, mostly for memory.</source>
        <translation>Ausführungseinheiten, deren Threads alle warteten, meist auf den Speicher.</translation>
    </message>
    <message>
        <source>EU Idle</source>
        <translation>EU im Leerlauf</translation>
    </message>
    <message>
        <source>Execution units with no thread: what is neither active nor stalled.</source>
        <translation>Ausführungseinheiten ohne Thread: weder aktiv noch wartend.</translation>
    </message>
    <message>
        <source>EU Thread Occupancy</source>
        <translation>EU-Thread-Belegung</translation>
    </message>
    <message>
        <source>SM Active</source>
        <translation>SM aktiv</translation>
    </message>
    <message>
        <source>Streaming multiprocessors that held at least one warp, running or waiting.</source>
        <translation>Streaming-Multiprozessoren mit mindestens einem laufenden oder wartenden Warp.</translation>
    </message>
    <message>
        <source>SM Occupancy</source>
        <translation>SM-Belegung</translation>
    </message>
    <message>
        <source>GPU Utilization</source>
        <translation>GPU-Auslastung</translation>
    </message>
    <message>
        <source>Time in which any kernel ran, however little of the GPU it used.</source>
        <translation>Zeit, in der irgendein Kernel lief, auch wenn er die GPU kaum nutzte.</translation>
    </message>
    <message>
        <source>Render Engine Busy</source>
        <translation>Render-Engine aktiv</translation>
    </message>
    <message>
        <source>Time in which the render engine worked for the program. It runs kernels on GPUs with no compute engine.</source>
        <translation>Zeit, in der die Render-Engine für das Programm arbeitete. Auf GPUs ohne Compute-Engine führt sie die Kernel aus.</translation>
    </message>
    <message>
        <source>Compute Engine Busy</source>
        <translation>Compute-Engine aktiv</translation>
    </message>
    <message>
        <source>Time in which the compute engines worked for the program.</source>
        <translation>Zeit, in der die Compute-Engines für das Programm arbeiteten.</translation>
    </message>
    <message>
        <source>Copy Engine Busy</source>
        <translation>Copy-Engine aktiv</translation>
    </message>
    <message>
        <source>Time in which the copy engines worked for the program.</source>
        <translation>Zeit, in der die Copy-Engines für das Programm arbeiteten.</translation>
    </message>
    <message>
        <source>Command Streamer Busy</source>
        <translation>Command Streamer aktiv</translation>
    </message>
    <message>
        <source>Time in which the GPU was processing commands.</source>
        <translation>Zeit, in der die GPU Befehle verarbeitete.</translation>
    </message>
    <message>
        <source>FP32 Active</source>
        <translation>FP32 aktiv</translation>
    </message>
    <message>
        <source>Time in which the single-precision pipes were working.</source>
        <translation>Zeit, in der die Pipelines für einfache Genauigkeit arbeiteten.</translation>
    </message>
    <message>
        <source>FP64 Active</source>
        <translation>FP64 aktiv</translation>
    </message>
    <message>
        <source>Time in which the double-precision pipes were working.</source>
        <translation>Zeit, in der die Pipelines für doppelte Genauigkeit arbeiteten.</translation>
    </message>
    <message>
        <source>Float Pipe Active</source>
        <translation>Float-Pipeline aktiv</translation>
    </message>
    <message>
        <source>Time in which the floating-point pipes were working.</source>
        <translation>Zeit, in der die Gleitkomma-Pipelines arbeiteten.</translation>
    </message>
    <message>
        <source>Integer Pipe Active</source>
        <translation>Ganzzahl-Pipeline aktiv</translation>
    </message>
    <message>
        <source>Time in which the integer pipes were working. On some GPUs they do extended maths too.</source>
        <translation>Zeit, in der die Ganzzahl-Pipelines arbeiteten. Auf manchen GPUs übernehmen sie auch erweiterte Mathematik.</translation>
    </message>
    <message>
        <source>Matrix Pipe Active</source>
        <translation>Matrix-Pipeline aktiv</translation>
    </message>
    <message>
        <source>Time in which the matrix or tensor pipes were working.</source>
        <translation>Zeit, in der die Matrix- oder Tensor-Pipelines arbeiteten.</translation>
    </message>
    <message>
        <source>Send Pipe Active</source>
        <translation>Send-Pipeline aktiv</translation>
    </message>
    <message>
        <source>Time in which requests were being sent to memory and other shared units.</source>
        <translation>Zeit, in der Anfragen an den Speicher und andere gemeinsame Einheiten gesendet wurden.</translation>
    </message>
    <message>
        <source>Memory Busy</source>
        <translation>Speicher aktiv</translation>
    </message>
    <message>
        <source>Time in which the card&apos;s memory was being read or written.</source>
        <translation>Zeit, in der der Speicher der Karte gelesen oder beschrieben wurde.</translation>
    </message>
    <message>
        <source>Memory Bandwidth Use</source>
        <translation>Genutzte Speicherbandbreite</translation>
    </message>
    <message>
        <source>Traffic to the card&apos;s memory, as a share of its peak.</source>
        <translation>Datenverkehr zum Speicher der Karte, als Anteil am Spitzenwert.</translation>
    </message>
    <message>
        <source>Memory Read Bandwidth</source>
        <translation>Speicher-Lesebandbreite</translation>
    </message>
    <message>
        <source>Reads that left the GPU&apos;s caches.</source>
        <translation>Lesezugriffe, die über die Caches der GPU hinausgingen.</translation>
    </message>
    <message>
        <source>Memory Write Bandwidth</source>
        <translation>Speicher-Schreibbandbreite</translation>
    </message>
    <message>
        <source>Writes that left the GPU&apos;s caches.</source>
        <translation>Schreibzugriffe, die über die Caches der GPU hinausgingen.</translation>
    </message>
    <message>
        <source>PCIe to Device</source>
        <translation>PCIe zum Gerät</translation>
    </message>
    <message>
        <source>Traffic that the card received.</source>
        <translation>Daten, die die Karte empfing.</translation>
    </message>
    <message>
        <source>PCIe to Host</source>
        <translation>PCIe zum Host</translation>
    </message>
    <message>
        <source>Traffic that the card sent.</source>
        <translation>Daten, die die Karte sendete.</translation>
    </message>
    <message>
        <source>Untyped Read Bandwidth</source>
        <translation>Lesebandbreite untypisiert</translation>
    </message>
    <message>
        <source>Kernels&apos; reads of buffers.</source>
        <translation>Lesezugriffe der Kernel auf Puffer.</translation>
    </message>
    <message>
        <source>Untyped Write Bandwidth</source>
        <translation>Schreibbandbreite untypisiert</translation>
    </message>
    <message>
        <source>Kernels&apos; writes to buffers.</source>
        <translation>Schreibzugriffe der Kernel auf Puffer.</translation>
    </message>
    <message>
        <source>Typed Read Bandwidth</source>
        <translation>Lesebandbreite typisiert</translation>
    </message>
    <message>
        <source>Kernels&apos; reads of images, without the sampler.</source>
        <translation>Lesezugriffe der Kernel auf Bilder, ohne den Sampler.</translation>
    </message>
    <message>
        <source>Typed Write Bandwidth</source>
        <translation>Schreibbandbreite typisiert</translation>
    </message>
    <message>
        <source>Kernels&apos; writes to images.</source>
        <translation>Schreibzugriffe der Kernel auf Bilder.</translation>
    </message>
    <message>
        <source>L1 Read Bandwidth</source>
        <translation>L1-Lesebandbreite</translation>
    </message>
    <message>
        <source>Kernels&apos; reads through the load/store cache.</source>
        <translation>Lesezugriffe der Kernel über den Load/Store-Cache.</translation>
    </message>
    <message>
        <source>L1 Write Bandwidth</source>
        <translation>L1-Schreibbandbreite</translation>
    </message>
    <message>
        <source>Kernels&apos; writes through the load/store cache.</source>
        <translation>Schreibzugriffe der Kernel über den Load/Store-Cache.</translation>
    </message>
    <message>
        <source>L3 Bandwidth</source>
        <translation>L3-Bandbreite</translation>
    </message>
    <message>
        <source>Traffic between kernels and the L3 cache.</source>
        <translation>Datenverkehr zwischen Kerneln und dem L3-Cache.</translation>
    </message>
    <message>
        <source>L3 Misses</source>
        <translation>L3-Fehlzugriffe</translation>
    </message>
    <message>
        <source>Requests that missed the L3 cache.</source>
        <translation>Anfragen, die den L3-Cache verfehlten.</translation>
    </message>
    <message>
        <source>SLM Read Bandwidth</source>
        <translation>SLM-Lesebandbreite</translation>
    </message>
    <message>
        <source>Reads of shared local memory.</source>
        <translation>Lesezugriffe auf den gemeinsamen lokalen Speicher.</translation>
    </message>
    <message>
        <source>SLM Write Bandwidth</source>
        <translation>SLM-Schreibbandbreite</translation>
    </message>
    <message>
        <source>Writes to shared local memory.</source>
        <translation>Schreibzugriffe auf den gemeinsamen lokalen Speicher.</translation>
    </message>
    <message>
        <source>Sampler Busy</source>
        <translation>Sampler aktiv</translation>
    </message>
    <message>
        <source>Time in which the samplers were working.</source>
        <translation>Zeit, in der die Sampler arbeiteten.</translation>
    </message>
    <message>
        <source>Sampler Bottleneck</source>
        <translation>Sampler-Engpass</translation>
    </message>
    <message>
        <source>Time in which the samplers held up the execution units.</source>
        <translation>Zeit, in der die Sampler die Ausführungseinheiten aufhielten.</translation>
    </message>
    <message>
        <source>Texture Reads</source>
        <translation>Texturzugriffe</translation>
    </message>
    <message>
        <source>Texels that the samplers returned.</source>
        <translation>Texel, die die Sampler lieferten.</translation>
    </message>
    <message>
        <source>Threads Started</source>
        <translation>Gestartete Threads</translation>
    </message>
    <message>
        <source>Hardware threads that were dispatched for kernels.</source>
        <translation>Hardware-Threads, die für Kernel gestartet wurden.</translation>
    </message>
    <message>
        <source>Atomic accesses to memory.</source>
        <translation>Atomare Speicherzugriffe.</translation>
    </message>
    <message>
        <source>Barrier messages of kernels&apos; threads.</source>
        <translation>Barrierennachrichten der Kernel-Threads.</translation>
    </message>
    <message>
        <source>GPU Frequency</source>
        <translation>GPU-Frequenz</translation>
    </message>
    <message>
        <source>The clock of the execution units.</source>
        <translation>Der Takt der Ausführungseinheiten.</translation>
    </message>
    <message>
        <source>GPU Power</source>
        <translation>GPU-Leistungsaufnahme</translation>
    </message>
    <message>
        <source>What the whole card drew.</source>
        <translation>Was die ganze Karte aufnahm.</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>Memory use</source>
        <translation>Speichernutzung</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>Speicherverkehr</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>Accesses</source>
        <translation>Zugriffe</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Lokaler Speicher</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>Sampler</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Queue depth</source>
        <translation>Queue-Tiefe</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Alloziert</translation>
    </message>
    <message>
        <source>, rank %1</source>
        <translation>, Rang %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>Ranks %1</source>
        <translation>Ränge %1</translation>
    </message>
    <message>
        <source>main thread</source>
        <translation>Haupt-Thread</translation>
    </message>
    <message>
        <source>Queue %1</source>
        <translation>Queue %1</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Berechnung</translation>
    </message>
    <message>
        <source>Synchronization</source>
        <translation>Synchronisation</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Shifted</source>
        <translation>Verschoben</translation>
    </message>
    <message>
        <source>Not Finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>No Event</source>
        <translation>Kein Event</translation>
    </message>
    <message>
        <source>No Times</source>
        <translation>Keine Zeiten</translation>
    </message>
    <message>
        <source>Approximate</source>
        <translation>Ungefähr</translation>
    </message>
    <message>
        <source>Not Observed</source>
        <translation>Nicht beobachtet</translation>
    </message>
    <message>
        <source>Overwritten</source>
        <translation>Überschrieben</translation>
    </message>
    <message>
        <source>Implausible</source>
        <translation>Unplausibel</translation>
    </message>
    <message>
        <source>Host to Device</source>
        <translation>Host zu Gerät</translation>
    </message>
    <message>
        <source>Device to Host</source>
        <translation>Gerät zu Host</translation>
    </message>
    <message>
        <source>Device to Device</source>
        <translation>Gerät zu Gerät</translation>
    </message>
    <message>
        <source>Host to Host</source>
        <translation>Host zu Host</translation>
    </message>
    <message>
        <source>It is not known where its memory lay.</source>
        <translation>Es ist unbekannt, wo sein Speicher lag.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>It moves no data.</source>
        <translation>Er bewegt keine Daten.</translation>
    </message>
    <message>
        <source>It had not been seen to finish when the recording ended.</source>
        <translation>Bis zum Ende der Aufzeichnung wurde sein Ende nicht beobachtet.</translation>
    </message>
    <message>
        <source>Its queue gives no times, and the host saw it end together with the command before it.</source>
        <translation>Seine Queue liefert keine Zeiten, und der Host sah ihn zusammen mit dem vorigen Befehl enden.</translation>
    </message>
    <message>
        <source>The API gives no event with times for this command.</source>
        <translation>Die API liefert für diesen Befehl kein Event mit Zeiten.</translation>
    </message>
    <message>
        <source>The command failed.</source>
        <translation>Der Befehl ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The program used its event again before its times could be read.</source>
        <translation>Das Programm verwendete sein Event erneut, bevor die Zeiten gelesen werden konnten.</translation>
    </message>
    <message>
        <source>The runtime&apos;s times contradict the host&apos;s clock, and were set aside.</source>
        <translation>Die Zeiten der Runtime widersprechen der Uhr des Hosts und wurden verworfen.</translation>
    </message>
    <message>
        <source>The runtime did not give this time.</source>
        <translation>Die Runtime lieferte diese Zeit nicht.</translation>
    </message>
    <message>
        <source>The imported trace does not say.</source>
        <translation>Der importierte Trace macht dazu keine Angabe.</translation>
    </message>
    <message>
        <source>It has no work size.</source>
        <translation>Er hat keine Arbeitsgröße.</translation>
    </message>
    <message>
        <source>The device did not say how many threads it holds, or how wide they are.</source>
        <translation>Das Gerät gab nicht an, wie viele Threads es fasst oder wie breit sie sind.</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binärcode</translation>
    </message>
    <message>
        <source>Intermediate Language</source>
        <translation>Zwischensprache</translation>
    </message>
    <message>
        <source>Built In</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Gelinkt</translation>
    </message>
    <message>
        <source>The program was not built.</source>
        <translation>Das Programm wurde nicht gebaut.</translation>
    </message>
    <message>
        <source>The program gave its runtime a binary, not source. If it keeps a kernel cache, run it with the cache off (for PyOpenCL, PYOPENCL_NO_CACHE=1).</source>
        <translation>Das Programm übergab seiner Runtime Binärcode statt Quelltext. Hat es einen Kernel-Cache, führen Sie es ohne ihn aus (bei PyOpenCL: PYOPENCL_NO_CACHE=1).</translation>
    </message>
    <message>
        <source>It was made before the attach, and its runtime holds no source for it.</source>
        <translation>Es wurde vor dem Anhängen erzeugt, und seine Runtime hat keinen Quelltext dazu.</translation>
    </message>
    <message>
        <source>These kernels are built into the device.</source>
        <translation>Diese Kernel sind in das Gerät eingebaut.</translation>
    </message>
    <message>
        <source>The program gave its runtime compiled code, such as SPIR-V, not source.</source>
        <translation>Das Programm übergab seiner Runtime kompilierten Code wie SPIR-V statt Quelltext.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Made From</source>
        <translation>Erzeugt aus</translation>
    </message>
    <message>
        <source>Built At</source>
        <translation>Gebaut bei</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Build Options</source>
        <translation>Build-Optionen</translation>
    </message>
    <message>
        <source>Build Log</source>
        <translation>Build-Protokoll</translation>
    </message>
    <message>
        <source>The files that a Level Zero module was compiled from.</source>
        <translation>Die Dateien, aus denen ein Level-Zero-Modul kompiliert wurde.</translation>
    </message>
    <message>
        <source>Only a Level Zero module with debug information has one.</source>
        <translation>Das gibt es nur bei einem Level-Zero-Modul mit Debug-Informationen.</translation>
    </message>
    <message>
        <source>It is still being worked out.</source>
        <translation>Wird noch berechnet.</translation>
    </message>
    <message>
        <source>Instance Count</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>The device time of its commands.</source>
        <translation>Die Gerätezeit seiner Befehle.</translation>
    </message>
    <message>
        <source>The time of its API calls, which includes waiting.</source>
        <translation>Die Zeit seiner API-Aufrufe, samt Wartezeiten.</translation>
    </message>
    <message>
        <source>Sample Count</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Its sampled CPU time.</source>
        <translation>Seine abgetastete CPU-Zeit.</translation>
    </message>
    <message>
        <source>It was not recorded for this rank.</source>
        <translation>Wurde für diesen Rang nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Ungleichgewicht</translation>
    </message>
    <message>
        <source>How far its time is above or below the mean of these ranks.</source>
        <translation>Wie weit seine Zeit über oder unter dem Mittel dieser Ränge liegt.</translation>
    </message>
    <message>
        <source>From its own start to its own end.</source>
        <translation>Von seinem eigenen Start bis zu seinem eigenen Ende.</translation>
    </message>
    <message>
        <source>Process CPU Time</source>
        <translation>Prozess-CPU-Zeit</translation>
    </message>
    <message>
        <source>User and system time of all its processes, in the whole run.</source>
        <translation>Benutzer- und Systemzeit all seiner Prozesse im ganzen Lauf.</translation>
    </message>
    <message>
        <source>Exit Status</source>
        <translation>Exit-Status</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>This is no MPI job. Collect one with &apos;mpirun -n 4 queuescope-cl -collect TYPE -- APP&apos;.</source>
        <translation>Dies ist kein MPI-Job. Zeichnen Sie einen mit &apos;mpirun -n 4 queuescope-cl -collect TYPE -- APP&apos; auf.</translation>
    </message>
    <message>
        <source>MPI rank</source>
        <translation>MPI-Rang</translation>
    </message>
    <message>
        <source>No device stood idle between the commands that pass the filter.</source>
        <translation>Zwischen den Befehlen, die zum Filter passen, war kein Gerät im Leerlauf.</translation>
    </message>
    <message>
        <source>Task and work size</source>
        <translation>Task und Arbeitsgröße</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>grouping of &apos;%1&apos;</source>
        <translation>Die &apos;%1&apos;-Gruppierung</translation>
    </message>
    <message>
        <source>The verdict, the hottest tasks and the platform.</source>
        <translation>Das Fazit, die aufwendigsten Tasks und die Plattform.</translation>
    </message>
    <message>
        <source>Kernels, transfers and other commands, with their device times.</source>
        <translation>Kernel, Transfers und andere Befehle mit ihren Gerätezeiten.</translation>
    </message>
    <message>
        <source>How busy each device was over time, with its hardware counters.</source>
        <translation>Die Auslastung jedes Geräts im Zeitverlauf, mit seinen Hardwarezählern.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>Calls to OpenCL and Level Zero, with their host times.</source>
        <translation>Aufrufe von OpenCL und Level Zero mit ihren Host-Zeiten.</translation>
    </message>
    <message>
        <source>Function and thread</source>
        <translation>Funktion und Thread</translation>
    </message>
    <message>
        <source>Where the CPU&apos;s time goes.</source>
        <translation>Wofür die CPU-Zeit verbraucht wird.</translation>
    </message>
    <message>
        <source>CPU: function</source>
        <translation>CPU: Funktion</translation>
    </message>
    <message>
        <source>CPU: module</source>
        <translation>CPU: Modul</translation>
    </message>
    <message>
        <source>CPU: thread</source>
        <translation>CPU: Thread</translation>
    </message>
    <message>
        <source>CPU: computing task</source>
        <translation>CPU: Compute-Task</translation>
    </message>
    <message>
        <source>Source line</source>
        <translation>Quellzeile</translation>
    </message>
    <message>
        <source>CPU: MPI rank</source>
        <translation>CPU: MPI-Rang</translation>
    </message>
    <message>
        <source>The call tree, with CPU time or with the device time enqueued under it.</source>
        <translation>Der Aufrufbaum, mit der CPU-Zeit oder der darunter eingereihten Gerätezeit.</translation>
    </message>
    <message>
        <source>Each function&apos;s callers and callees.</source>
        <translation>Aufrufer und Aufrufziele jeder Funktion.</translation>
    </message>
    <message>
        <source>Each counted kernel&apos;s operations, bytes and rate, against its device&apos;s roofs.</source>
        <translation>Operationen, Bytes und Rate jedes gezählten Kernels, verglichen mit den Obergrenzen seines Geräts.</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>When host and devices worked at once, and what overlapped.</source>
        <translation>Wann Host und Geräte gleichzeitig arbeiteten und was sich überlappte.</translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation>Parallelität</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>When each device stood idle, and why.</source>
        <translation>Wann jedes Gerät im Leerlauf war und warum.</translation>
    </message>
    <message>
        <source>Idle: each gap</source>
        <translation>Leerlauf: jede Lücke</translation>
    </message>
    <message>
        <source>Idle: cause</source>
        <translation>Leerlauf: Ursache</translation>
    </message>
    <message>
        <source>The chain of work that set the length of the run.</source>
        <translation>Die Kette von Arbeitsschritten, die die Dauer des Laufs bestimmte.</translation>
    </message>
    <message>
        <source>Critical path: each step</source>
        <translation>Kritischer Pfad: jeder Schritt</translation>
    </message>
    <message>
        <source>Critical path: task</source>
        <translation>Kritischer Pfad: Task</translation>
    </message>
    <message>
        <source>Slack of each command</source>
        <translation>Spielraum jedes Befehls</translation>
    </message>
    <message>
        <source>What to change, by its estimated saving.</source>
        <translation>Was zu ändern ist, nach geschätzter Einsparung.</translation>
    </message>
    <message>
        <source>Each program&apos;s source, build options and build log.</source>
        <translation>Quelltext, Build-Optionen und Build-Protokoll jedes Programms.</translation>
    </message>
    <message>
        <source>Lost records, clock error and the profiler&apos;s own cost.</source>
        <translation>Verlorene Datensätze, Uhrabweichung und der Eigenaufwand des Profilers.</translation>
    </message>
    <message>
        <source>report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>No launch of it has times.</source>
        <translation>Keiner seiner Starts hat Zeiten.</translation>
    </message>
    <message>
        <source>It was not counted. The column Note says why.</source>
        <translation>Er wurde nicht gezählt. Den Grund nennt die Spalte Hinweis.</translation>
    </message>
    <message>
        <source>Counting slowed the kernel, so its time gives no rate. A roofline collection times it apart.</source>
        <translation>Das Zählen bremste den Kernel, daher ergibt seine Zeit keine Rate. Eine Roofline-Aufzeichnung misst die Zeit getrennt.</translation>
    </message>
    <message>
        <source>Many of its accesses go through generic pointers, so its traffic is not known. For SYCL, compile with -O2.</source>
        <translation>Viele seiner Zugriffe laufen über generische Zeiger, daher ist sein Datenverkehr unbekannt. Kompilieren Sie bei SYCL mit -O2.</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Globaler Speicher</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>The program left it to the runtime.</source>
        <translation>Das Programm überließ es der Runtime.</translation>
    </message>
    <message>
        <source>GFLOPS</source>
        <translation>GFLOPS</translation>
    </message>
    <message>
        <source>Its counted operations over its time in the run without counters.</source>
        <translation>Seine gezählten Operationen geteilt durch seine Zeit im Lauf ohne Zähler.</translation>
    </message>
    <message>
        <source>Arithmetic Intensity</source>
        <translation>Arithmetische Intensität</translation>
    </message>
    <message>
        <source>It moves no global bytes.</source>
        <translation>Er bewegt keine globalen Bytes.</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>The roof that alone would take longest for its work.</source>
        <translation>Die Obergrenze, die für sich allein die längste Zeit für seine Arbeit ergäbe.</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>How many times faster it would be at that roof. Much of it means that something else holds it back, such as latency, divergence or too few work items.</source>
        <translation>Wievielmal so schnell er an dieser Obergrenze wäre. Viel Reserve heißt, dass ihn etwas anderes bremst, etwa Latenz, Divergenz oder zu wenige Work-Items.</translation>
    </message>
    <message>
        <source>Computing Task:Total Time</source>
        <translation>Compute-Task:Gesamtzeit</translation>
    </message>
    <message>
        <source>Computing Task:Instance Count</source>
        <translation>Compute-Task:Instanzen</translation>
    </message>
    <message>
        <source>Launches with times.</source>
        <translation>Starts mit Zeiten.</translation>
    </message>
    <message>
        <source>Work Size:Global</source>
        <translation>Arbeitsgröße:Global</translation>
    </message>
    <message>
        <source>Work Size:Local</source>
        <translation>Arbeitsgröße:Lokal</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Kernels were not counted. Collect with the analysis type roofline.</source>
        <translation>Kernel wurden nicht gezählt. Zeichnen Sie mit dem Analysetyp roofline auf.</translation>
    </message>
    <message>
        <source>The collection ended before its counted run.</source>
        <translation>Die Aufzeichnung endete vor ihrem Zähllauf.</translation>
    </message>
    <message>
        <source>The program launched no kernel.</source>
        <translation>Das Programm hat keinen Kernel gestartet.</translation>
    </message>
    <message>
        <source>%1 has no roofs: %2.</source>
        <translation>%1 hat keine Obergrenzen: %2.</translation>
    </message>
    <message>
        <source>The result is damaged: its events are out of order.</source>
        <translation>Das Ergebnis ist beschädigt: Die Reihenfolge seiner Ereignisse stimmt nicht.</translation>
    </message>
    <message>
        <source>It gave no readings: the run was too short, or did nothing that this source sees. %1</source>
        <translation>Es gab keine Messwerte: Der Lauf war zu kurz oder tat nichts, was diese Quelle erfasst. %1</translation>
    </message>
    <message>
        <source>A CPU device has no GPU counters.</source>
        <translation>Ein CPU-Gerät hat keine GPU-Zähler.</translation>
    </message>
    <message>
        <source>No source of counters knows this device. There are sources for Intel&apos;s and NVIDIA&apos;s GPUs.</source>
        <translation>Keine Zählerquelle kennt dieses Gerät. Quellen gibt es für GPUs von Intel und NVIDIA.</translation>
    </message>
    <message>
        <source>It was too short for a sample.</source>
        <translation>Zu kurz für eine Stichprobe.</translation>
    </message>
    <message>
        <source>The program ran before the collection.</source>
        <translation>Das Programm lief schon vor der Aufzeichnung.</translation>
    </message>
    <message>
        <source>The program was left running.</source>
        <translation>Das Programm lief weiter.</translation>
    </message>
    <message>
        <source>It is known only for the whole run.</source>
        <translation>Nur für den ganzen Lauf bekannt.</translation>
    </message>
    <message>
        <source>The APIs were not traced.</source>
        <translation>Die APIs wurden nicht verfolgt.</translation>
    </message>
    <message>
        <source>User and system time of all the program&apos;s processes.</source>
        <translation>Benutzer- und Systemzeit aller Prozesse des Programms.</translation>
    </message>
    <message>
        <source>Paused Time</source>
        <translation>Pausenzeit</translation>
    </message>
    <message>
        <source>Part of the elapsed time and of the CPU time, but of nothing else.</source>
        <translation>Zählt zur verstrichenen Zeit und zur CPU-Zeit, sonst aber zu nichts.</translation>
    </message>
    <message>
        <source>Elapsed and CPU Time</source>
        <translation>Verstrichene Zeit und CPU-Zeit</translation>
    </message>
    <message>
        <source>Collection and Platform Info</source>
        <translation>Aufzeichnung und Plattform</translation>
    </message>
    <message>
        <source>Result Size</source>
        <translation>Ergebnisgröße</translation>
    </message>
    <message>
        <source>Application Command Line</source>
        <translation>Befehlszeile der Anwendung</translation>
    </message>
    <message>
        <source>Working Directory</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>Analysis Type</source>
        <translation>Analysetyp</translation>
    </message>
    <message>
        <source>Collection Start Time</source>
        <translation>Beginn der Aufzeichnung</translation>
    </message>
    <message>
        <source>Operating System</source>
        <translation>Betriebssystem</translation>
    </message>
    <message>
        <source>Computer Name</source>
        <translation>Rechnername</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Hottest Computing Tasks</source>
        <translation>Aufwendigste Compute-Tasks</translation>
    </message>
    <message>
        <source>Busiest Ranks</source>
        <translation>Aktivste Ränge</translation>
    </message>
    <message>
        <source>Hottest CPU Functions</source>
        <translation>Aufwendigste CPU-Funktionen</translation>
    </message>
    <message>
        <source>Busiest Queues</source>
        <translation>Aktivste Queues</translation>
    </message>
    <message>
        <source>Longest API Calls</source>
        <translation>Längste API-Aufrufe</translation>
    </message>
    <message>
        <source>Logical CPU Count</source>
        <translation>Logische CPUs</translation>
    </message>
    <message>
        <source>OpenCL Device</source>
        <translation>OpenCL-Gerät</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Only kernels that the host launches have a work size.</source>
        <translation>Nur Kernel, die der Host startet, haben eine Arbeitsgröße.</translation>
    </message>
    <message>
        <source>The kernel&apos;s name, or for other commands the call&apos;s.</source>
        <translation>Der Name des Kernels, bei anderen Befehlen der des Aufrufs.</translation>
    </message>
    <message>
        <source>Work items in each dimension.</source>
        <translation>Work-Items in jeder Dimension.</translation>
    </message>
    <message>
        <source>Work items of one work-group.</source>
        <translation>Work-Items einer Work-Group.</translation>
    </message>
    <message>
        <source>The commands recorded in a command buffer, or the shape that an imported trace gives.</source>
        <translation>Die in einem Befehlspuffer abgelegten Befehle oder die Form, die ein importierter Trace angibt.</translation>
    </message>
    <message>
        <source>It is no command buffer.</source>
        <translation>Das ist kein Befehlspuffer.</translation>
    </message>
    <message>
        <source>Transfer Size</source>
        <translation>Transfergröße</translation>
    </message>
    <message>
        <source>Bytes that the program asked to move.</source>
        <translation>Bytes, deren Transfer das Programm anforderte.</translation>
    </message>
    <message>
        <source>Busy Time</source>
        <translation>Aktive Zeit</translation>
    </message>
    <message>
        <source>When at least one kernel or transfer was running.</source>
        <translation>Zeit, in der mindestens ein Kernel oder Transfer lief.</translation>
    </message>
    <message>
        <source>Busy Share</source>
        <translation>Aktiver Anteil</translation>
    </message>
    <message>
        <source>Busy time as a share of the elapsed time, without pauses.</source>
        <translation>Aktive Zeit als Anteil an der verstrichenen Zeit, ohne Pausen.</translation>
    </message>
    <message>
        <source>Overlapped Time</source>
        <translation>Überlappte Zeit</translation>
    </message>
    <message>
        <source>When two or more kernels or transfers were running.</source>
        <translation>Zeit, in der zwei oder mehr Kernel oder Transfers liefen.</translation>
    </message>
    <message>
        <source>From start to end on the device, summed. Commands that overlap each count in full.</source>
        <translation>Von Start bis Ende auf dem Gerät, summiert. Überlappende Befehle zählen jeweils voll.</translation>
    </message>
    <message>
        <source>Computing Task:Average Time</source>
        <translation>Compute-Task:Mittlere Zeit</translation>
    </message>
    <message>
        <source>Computing Task:Minimum Time</source>
        <translation>Compute-Task:Min. Zeit</translation>
    </message>
    <message>
        <source>Computing Task:Median Time</source>
        <translation>Compute-Task:Medianzeit</translation>
    </message>
    <message>
        <source>Computing Task:Maximum Time</source>
        <translation>Compute-Task:Max. Zeit</translation>
    </message>
    <message>
        <source>Computing Task:Standard Deviation</source>
        <translation>Compute-Task:Standardabweichung</translation>
    </message>
    <message>
        <source>Transfer Rate</source>
        <translation>Transferrate</translation>
    </message>
    <message>
        <source>Bytes over the device time of the transfers.</source>
        <translation>Bytes geteilt durch die Gerätezeit der Transfers.</translation>
    </message>
    <message>
        <source>Untimed Count</source>
        <translation>Ohne Zeiten</translation>
    </message>
    <message>
        <source>Instances without times, which no time column includes.</source>
        <translation>Instanzen ohne Zeiten, die in keiner Zeitspalte enthalten sind.</translation>
    </message>
    <message>
        <source>The thread that enqueued it.</source>
        <translation>Der Thread, der ihn einreihte.</translation>
    </message>
    <message>
        <source>Call Start</source>
        <translation>Aufrufbeginn</translation>
    </message>
    <message>
        <source>When its enqueue call began.</source>
        <translation>Wann der einreihende Aufruf begann.</translation>
    </message>
    <message>
        <source>When the runtime handed it to the device.</source>
        <translation>Wann die Runtime ihn an das Gerät übergab.</translation>
    </message>
    <message>
        <source>From start to end, by the device&apos;s clock.</source>
        <translation>Von Start bis Ende, nach der Uhr des Geräts.</translation>
    </message>
    <message>
        <source>Wait Time</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>From being queued to its start.</source>
        <translation>Von der Aufnahme in die Queue bis zum Start.</translation>
    </message>
    <message>
        <source>Whether its times were measured, or why not.</source>
        <translation>Ob seine Zeiten gemessen wurden oder warum nicht.</translation>
    </message>
    <message>
        <source>There is nothing to compare it with.</source>
        <translation>Es gibt nichts zum Vergleichen.</translation>
    </message>
    <message>
        <source>It was too short for the device&apos;s timer.</source>
        <translation>Zu kurz für den Timer des Geräts.</translation>
    </message>
    <message>
        <source>%1 failed, with exit status %2.</source>
        <translation>%1: fehlgeschlagen mit Exit-Status %2.</translation>
    </message>
    <message>
        <source>Of %1 ranks, rank %2 has the most device time: %3, which is %4 above their mean.</source>
        <translation>Von %1 Rängen hat Rang %2 die meiste Gerätezeit: %3, also %4 über dem Mittel.</translation>
    </message>
    <message>
        <source>Of %1 ranks, rank %2 has the most CPU time: %3, which is %4 above their mean.</source>
        <translation>Von %1 Rängen hat Rang %2 die meiste CPU-Zeit: %3, also %4 über dem Mittel.</translation>
    </message>
    <message>
        <source>The hosts&apos; clocks are aligned to within %1.</source>
        <translation>Die Uhren der Hosts sind auf %1 genau abgeglichen.</translation>
    </message>
    <message>
        <source>Kernels ran with counters, so their times are longer than without. The analysis type roofline times them apart.</source>
        <translation>Die Kernel liefen mit Zählern, daher sind ihre Zeiten länger als ohne. Der Analysetyp roofline misst die Zeiten getrennt.</translation>
    </message>
    <message>
        <source>%1 runs at %2 GFLOPS. Its nearest roof, %3, would allow %4 times its speed.</source>
        <translation>%1 erreicht %2 GFLOPS. Die nächste Obergrenze, %3, ließe die %4-fache Geschwindigkeit zu.</translation>
    </message>
    <message>
        <source>The times of %1 commands are approximate: their queues were made without profiling, so the host observed them. A program started with &apos;queuescope-cl -dormant&apos; gives exact times.</source>
        <translation>Die Zeiten von %1 Befehlen sind Näherungen: Ihre Queues wurden ohne Profiling angelegt, daher hat der Host sie beobachtet. Ein mit &apos;queuescope-cl -dormant&apos; gestartetes Programm liefert exakte Zeiten.</translation>
    </message>
    <message>
        <source>The recording was cut short after %1. What the program did later is missing.</source>
        <translation>Die Aufzeichnung brach nach %1 ab. Was das Programm danach tat, fehlt.</translation>
    </message>
    <message>
        <source>%1 records were lost, so counts and totals are too low.</source>
        <translation>%1 Datensätze gingen verloren, daher sind Anzahlen und Summen zu niedrig.</translation>
    </message>
    <message>
        <source>%1 CPU samples or thread events were lost, so CPU times are too low.</source>
        <translation>%1 CPU-Stichproben oder Thread-Ereignisse gingen verloren, daher sind die CPU-Zeiten zu niedrig.</translation>
    </message>
    <message>
        <source>The collection was paused for %1. Busy times and shares leave that out.</source>
        <translation>Die Aufzeichnung war %1 lang pausiert. In aktiven Zeiten und Anteilen ist das nicht enthalten.</translation>
    </message>
    <message>
        <source>The collection reached its data limit after %1. What the program did later is missing.</source>
        <translation>Die Aufzeichnung erreichte nach %1 ihr Datenlimit. Was das Programm danach tat, fehlt.</translation>
    </message>
    <message>
        <source>Queuescope attached to process %1 while it ran. What it had enqueued before then is missing.</source>
        <translation>Queuescope hat sich an den laufenden Prozess %1 angehängt. Was dieser zuvor eingereiht hatte, fehlt.</translation>
    </message>
    <message>
        <source>The collection was stopped before the program had finished.</source>
        <translation>Die Aufzeichnung wurde gestoppt, bevor das Programm fertig war.</translation>
    </message>
    <message>
        <source>The program was ended by %1.</source>
        <translation>Das Programm wurde durch %1 beendet.</translation>
    </message>
    <message>
        <source>The program failed, with exit status %1.</source>
        <translation>Das Programm ist mit Exit-Status %1 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>A call to %1 was in progress when its process ended.</source>
        <translation>Ein Aufruf von %1 lief noch, als sein Prozess endete.</translation>
    </message>
    <message>
        <source>Calls returned errors: %1.</source>
        <translation>Aufrufe gaben Fehler zurück: %1.</translation>
    </message>
    <message>
        <source>Program %1 did not build. Its log says why.</source>
        <translation>Programm %1 ließ sich nicht bauen. Den Grund nennt sein Protokoll.</translation>
    </message>
    <message>
        <source>%1 was busy for %2, which is %3 of the elapsed %4. Between its first and last command it was idle for %5 (%6).</source>
        <translation>%1 war %2 lang aktiv, also %3 der verstrichenen %4. Zwischen dem ersten und dem letzten Befehl war das Gerät %5 (%6) im Leerlauf.</translation>
    </message>
    <message>
        <source>Its commands never overlapped.</source>
        <translation>Seine Befehle überlappten sich nie.</translation>
    </message>
    <message>
        <source>Its commands overlapped for %1.</source>
        <translation>Seine Befehle überlappten sich %1 lang.</translation>
    </message>
    <message>
        <source>While that task ran: %1.</source>
        <translation>Während dieser Task lief: %1.</translation>
    </message>
    <message>
        <source>Metrics of %1, from %2: %3</source>
        <translation>Metriken von %1, aus %2: %3</translation>
    </message>
    <message>
        <source>The hottest task is %1, with %2 of the device time. Transfers take %3.</source>
        <translation>Der aufwendigste Task ist %1 mit %2 der Gerätezeit. Auf Transfers entfallen %3.</translation>
    </message>
    <message>
        <source>Of all API functions, the host&apos;s threads spent longest in %1: %2.</source>
        <translation>Von allen API-Funktionen verbrachten die Threads des Hosts die meiste Zeit in %1: %2.</translation>
    </message>
    <message>
        <source>No command passes the filter.</source>
        <translation>Kein Befehl passt zum Filter.</translation>
    </message>
    <message>
        <source>On the CPU, the hottest function is %1, with about %2.</source>
        <translation>Auf der CPU ist die aufwendigste Funktion %1 mit etwa %2.</translation>
    </message>
    <message>
        <source>The imported trace holds no calls.</source>
        <translation>Der importierte Trace enthält keine Aufrufe.</translation>
    </message>
    <message>
        <source>No calls were recorded outside the pauses.</source>
        <translation>Außerhalb der Pausen wurden keine Aufrufe aufgezeichnet.</translation>
    </message>
    <message>
        <source>The program made no OpenCL or Level Zero calls while Queuescope was attached.</source>
        <translation>Das Programm rief weder OpenCL noch Level Zero auf, solange Queuescope angehängt war.</translation>
    </message>
    <message>
        <source>No calls were recorded, because the collector could not be loaded into the program.</source>
        <translation>Es wurden keine Aufrufe aufgezeichnet, weil sich der Kollektor nicht in das Programm laden ließ.</translation>
    </message>
    <message>
        <source>The imported trace holds no commands.</source>
        <translation>Der importierte Trace enthält keine Befehle.</translation>
    </message>
    <message>
        <source>The program enqueued no commands outside the pauses.</source>
        <translation>Das Programm reihte außerhalb der Pausen keine Befehle ein.</translation>
    </message>
    <message>
        <source>The program found no OpenCL platform or other device. Install a driver (pocl-opencl-icd runs on any CPU), and check /etc/OpenCL/vendors and OCL_ICD_VENDORS; &apos;clinfo -l&apos; lists what is found.</source>
        <translation>Das Programm fand keine OpenCL-Plattform und kein anderes Gerät. Installieren Sie einen Treiber (pocl-opencl-icd läuft auf jeder CPU) und prüfen Sie /etc/OpenCL/vendors und OCL_ICD_VENDORS; &apos;clinfo -l&apos; listet auf, was gefunden wird.</translation>
    </message>
    <message>
        <source>The program made calls, but enqueued no commands.</source>
        <translation>Das Programm führte Aufrufe aus, reihte aber keine Befehle ein.</translation>
    </message>
    <message>
        <source>Only the process that started the program learns that.</source>
        <translation>Das erfährt nur der Prozess, der das Programm gestartet hat.</translation>
    </message>
    <message>
        <source>signal %1</source>
        <translation>Signal %1</translation>
    </message>
    <message>
        <source>The recording ends before the program did.</source>
        <translation>Die Aufzeichnung endet vor dem Programm.</translation>
    </message>
    <message>
        <source>How much longer a command could have taken without lengthening the run.</source>
        <translation>Wie viel länger ein Befehl hätte dauern können, ohne den Lauf zu verlängern.</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Cause Share</source>
        <translation>Anteil der Ursache</translation>
    </message>
    <message>
        <source>The part of the gap that has this cause. No other has more.</source>
        <translation>Der Teil der Lücke mit dieser Ursache. Keine andere hat einen größeren.</translation>
    </message>
    <message>
        <source>Gap Count</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>It is no command.</source>
        <translation>Das ist kein Befehl.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>It is no task.</source>
        <translation>Das ist kein Task.</translation>
    </message>
    <message>
        <source>Its time on the critical path.</source>
        <translation>Seine Zeit auf dem kritischen Pfad.</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Spielraum</translation>
    </message>
    <message>
        <source>The least of its instances: how much longer one could have taken without lengthening the run.</source>
        <translation>Der kleinste Wert seiner Instanzen: wie viel länger eine hätte dauern können, ohne den Lauf zu verlängern.</translation>
    </message>
    <message>
        <source>On the path and off it.</source>
        <translation>Auf dem Pfad und abseits davon.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 waited in %2 for %3</source>
        <translation>%1 wartete in %2 auf %3</translation>
    </message>
    <message>
        <source>Started only after %1, which uses the same buffer</source>
        <translation>Startete erst nach %1, das denselben Puffer verwendet</translation>
    </message>
    <message>
        <source>Waited for %1</source>
        <translation>Wartete auf %1</translation>
    </message>
    <message>
        <source>Host computing</source>
        <translation>Host rechnet</translation>
    </message>
    <message>
        <source>Host blocked</source>
        <translation>Host blockiert</translation>
    </message>
    <message>
        <source>Host preempted</source>
        <translation>Host verdrängt</translation>
    </message>
    <message>
        <source>Program build</source>
        <translation>Programm-Build</translation>
    </message>
    <message>
        <source>Not flushed</source>
        <translation>Kein Flush</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>Abhängigkeit</translation>
    </message>
    <message>
        <source>User event</source>
        <translation>Benutzer-Event</translation>
    </message>
    <message>
        <source>Launch latency</source>
        <translation>Startlatenz</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>%1, too briefly for a sample</source>
        <translation>%1, zu kurz für eine Stichprobe</translation>
    </message>
    <message>
        <source>%1 started only after %2</source>
        <translation>%1 startete erst nach %2</translation>
    </message>
    <message>
        <source>User event %1, set by %2</source>
        <translation>Benutzer-Event %1, gesetzt von %2</translation>
    </message>
    <message>
        <source>Starting %1</source>
        <translation>Start von %1</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>Nur CPU</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>No OpenCL or Level Zero calls were recorded.</source>
        <translation>Es wurden keine OpenCL- oder Level-Zero-Aufrufe aufgezeichnet.</translation>
    </message>
    <message>
        <source>Thread states were not collected. The analysis type cpugpu-concurrency has them.</source>
        <translation>Thread-Zustände wurden nicht aufgezeichnet. Der Analysetyp cpugpu-concurrency liefert sie.</translation>
    </message>
    <message>
        <source>CPU busy</source>
        <translation>CPU aktiv</translation>
    </message>
    <message>
        <source>CPU idle</source>
        <translation>CPU im Leerlauf</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Hidden transfers</source>
        <translation>Verdeckte Transfers</translation>
    </message>
    <message>
        <source>Kernels on %1</source>
        <translation>Kernel auf %1</translation>
    </message>
    <message>
        <source>Its transfers</source>
        <translation>Seine Transfers</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erstes</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweites</translation>
    </message>
    <message>
        <source>While both were busy.</source>
        <translation>Während beide aktiv waren.</translation>
    </message>
    <message>
        <source>Of the time that the second was busy.</source>
        <translation>An der Zeit, in der das zweite aktiv war.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Kernel-Start</translation>
    </message>
    <message>
        <source>Held by the runtime</source>
        <translation>Von der Runtime aufgehalten</translation>
    </message>
    <message>
        <source>Return from %1</source>
        <translation>Rückkehr aus %1</translation>
    </message>
    <message>
        <source>Host in %1</source>
        <translation>Host in %1</translation>
    </message>
    <message>
        <source>Causes are worked out for up to %1 events, and there are %2. Filter to a shorter time.</source>
        <translation>Ursachen werden für bis zu %1 Ereignisse ermittelt, es sind aber %2. Filtern Sie auf eine kürzere Zeit.</translation>
    </message>
    <message>
        <source>%1 events are too many for the window to work out causes. Filter to a shorter time, or use queuescope-cl, which takes up to %2.</source>
        <translation>%1 Ereignisse sind zu viele, um die Ursachen im Fenster zu ermitteln. Filtern Sie auf eine kürzere Zeit oder verwenden Sie queuescope-cl, das bis zu %2 verarbeitet.</translation>
    </message>
    <message>
        <source>An imported trace does not say what waited for what, so it has no causes, concurrency, critical path or advice. Collect with Queuescope for those.</source>
        <translation>Ein importierter Trace gibt nicht an, was worauf wartete, und hat daher weder Ursachen noch Nebenläufigkeit noch kritischen Pfad noch Empfehlungen. Zeichnen Sie dafür mit Queuescope auf.</translation>
    </message>
    <message>
        <source>A command that was enqueued in a pause may have run</source>
        <translation>Möglicherweise lief ein Befehl, der in einer Pause eingereiht wurde</translation>
    </message>
    <message>
        <source>A command without times may have run</source>
        <translation>Möglicherweise lief ein Befehl ohne Zeiten</translation>
    </message>
    <message>
        <source>Chrome trace JSON, for Perfetto</source>
        <translation>Chrome-Trace-JSON, für Perfetto</translation>
    </message>
    <message>
        <source>Plain SQLite tables, for your own SQL</source>
        <translation>Einfache SQLite-Tabellen, für eigenes SQL</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a result, and is never overwritten. Choose another name.</source>
        <translation>&apos;%1&apos; ist ein Ergebnis und wird nie überschrieben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot write &apos;%1&apos;: %2.</source>
        <translation>&apos;%1&apos; kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Cannot read &apos;%1&apos;: %2.</source>
        <translation>&apos;%1&apos; kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>The trace has more than %1 different names, or %2 MiB of them.</source>
        <translation>Der Trace hat mehr als %1 verschiedene Namen oder mehr als %2 MiB an Namen.</translation>
    </message>
    <message>
        <source>The trace has more than %1 threads and queues.</source>
        <translation>Der Trace hat mehr als %1 Threads und Queues.</translation>
    </message>
    <message>
        <source>The trace has more than %1 events.</source>
        <translation>Der Trace hat mehr als %1 Ereignisse.</translation>
    </message>
    <message>
        <source>The trace has more than %1 events at once on one thread or queue.</source>
        <translation>Der Trace hat mehr als %1 gleichzeitige Ereignisse in einem Thread oder einer Queue.</translation>
    </message>
    <message>
        <source>The trace has more than %1 different functions.</source>
        <translation>Der Trace hat mehr als %1 verschiedene Funktionen.</translation>
    </message>
    <message>
        <source>%1 events of the trace were left out: counters, instants, and those without a start and an end.</source>
        <translation>%1 Ereignisse des Trace wurden ausgelassen: Zähler, Zeitpunkte und solche ohne Start und Ende.</translation>
    </message>
    <message>
        <source>The folder &apos;%1&apos; holds another run. Choose a new result folder.</source>
        <translation>Der Ordner &apos;%1&apos; enthält einen anderen Lauf. Wählen Sie einen neuen Ergebnisordner.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds no calls and no commands. For the Intercept Layer, use -ccl -cdt; for unitrace, --chrome-call-logging --chrome-kernel-logging.</source>
        <translation>&apos;%1&apos; enthält weder Aufrufe noch Befehle. Verwenden Sie beim Intercept Layer -ccl -cdt, bei unitrace --chrome-call-logging --chrome-kernel-logging.</translation>
    </message>
    <message>
        <source>The times in &apos;%1&apos; span more than a year, so they are not on one clock.</source>
        <translation>Die Zeiten in &apos;%1&apos; umfassen mehr als ein Jahr und stammen daher nicht von derselben Uhr.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a value of more than %2 MiB.</source>
        <translation>&apos;%1&apos; enthält einen Wert von mehr als %2 MiB.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds more than %2 GiB.</source>
        <translation>&apos;%1&apos; enthält mehr als %2 GiB.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is nested more than %2 deep.</source>
        <translation>&apos;%1&apos; ist mehr als %2 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no Chrome trace: it must be JSON in UTF-8, with a list of events or with traceEvents.</source>
        <translation>&apos;%1&apos; ist kein Chrome-Trace: Erwartet wird JSON in UTF-8 mit einer Ereignisliste oder mit traceEvents.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is damaged at byte %2: %3.</source>
        <translation>&apos;%1&apos; ist bei Byte %2 beschädigt: %3.</translation>
    </message>
    <message>
        <source>A result holds at most %1 commands.</source>
        <translation>Ein Ergebnis fasst höchstens %1 Befehle.</translation>
    </message>
    <message>
        <source>%1 over %2, %3 times and then %4</source>
        <translation>%1 über %2, erst %3-mal, dann %4-mal</translation>
    </message>
    <message>
        <source>The timed and the counted run launched differently: %1. Rates take the average of the counted launches, and hold only if the timed ones did the same work.</source>
        <translation>Messlauf und Zähllauf hatten unterschiedliche Starts: %1. Die Raten beruhen auf dem Mittel der gezählten Starts und gelten nur, wenn die gemessenen dieselbe Arbeit leisteten.</translation>
    </message>
    <message>
        <source>There is no result at &apos;%1&apos;: no such file or folder.</source>
        <translation>Unter &apos;%1&apos; gibt es kein Ergebnis: Datei oder Ordner nicht gefunden.</translation>
    </message>
    <message>
        <source>There is nothing to finalise: &apos;%1&apos; holds no raw stream.</source>
        <translation>Es gibt nichts abzuschließen: &apos;%1&apos; enthält keinen Rohdatenstrom.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds the streams of several runs. Give each a result folder of its own.</source>
        <translation>&apos;%1&apos; enthält die Datenströme mehrerer Läufe. Geben Sie jedem einen eigenen Ergebnisordner.</translation>
    </message>
    <message>
        <source>%1 The recording is kept in &apos;%2&apos;; finalise it again with &apos;queuescope-cl -finalize&apos;.</source>
        <translation>%1 Die Aufzeichnung bleibt in &apos;%2&apos; erhalten; schließen Sie sie mit &apos;queuescope-cl -finalize&apos; erneut ab.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is still being recorded or finalised. Wait for that to end.</source>
        <translation>&apos;%1&apos; wird noch aufgezeichnet oder abgeschlossen. Warten Sie, bis das beendet ist.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a raw stream of Queuescope.</source>
        <translation>&apos;%1&apos; ist kein Rohdatenstrom von Queuescope.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was recorded by a newer Queuescope. Update Queuescope to read it.</source>
        <translation>&apos;%1&apos; wurde mit einem neueren Queuescope aufgezeichnet. Aktualisieren Sie Queuescope, um es zu lesen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is truncated: it ends before the program was started.</source>
        <translation>&apos;%1&apos; ist abgeschnitten: Es endet vor dem Start des Programms.</translation>
    </message>
    <message>
        <source>The recording was cut short.</source>
        <translation>Die Aufzeichnung brach vorzeitig ab.</translation>
    </message>
    <message>
        <source>This result holds %1 of the job&apos;s %2 ranks. The others did not record into this folder. Its raw streams are kept, so that it can be finalised again with theirs.</source>
        <translation>Dieses Ergebnis enthält %1 der %2 Ränge des Jobs. Die übrigen haben nicht in diesen Ordner aufgezeichnet. Seine Rohdatenströme bleiben erhalten, damit es mit deren Daten erneut abgeschlossen werden kann.</translation>
    </message>
    <message>
        <source>%1 bytes of the raw stream &apos;%2&apos; are damaged and were left out. The stream has been kept.</source>
        <translation>%1 Bytes des Rohdatenstroms &apos;%2&apos; sind beschädigt und wurden ausgelassen. Der Datenstrom bleibt erhalten.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Unknown %1 &apos;%2&apos;: there is none to choose from.</source>
        <translation>%1 &apos;%2&apos; ist unbekannt: Es steht nichts zur Auswahl.</translation>
    </message>
    <message>
        <source>Unknown %1 &apos;%2&apos;. Did you mean &apos;%3&apos;?</source>
        <translation>%1 &apos;%2&apos; ist unbekannt. Meinten Sie &apos;%3&apos;?</translation>
    </message>
    <message>
        <source>A %1 quote is not closed in: %2</source>
        <translation>Ein Anführungszeichen %1 wird nicht geschlossen in: %2</translation>
    </message>
    <message>
        <source>A block of events is larger than %1 MiB.</source>
        <translation>Ein Ereignisblock ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>Cannot compress events: %1.</source>
        <translation>Ereignisse können nicht komprimiert werden: %1.</translation>
    </message>
    <message>
        <source>The result &apos;%1&apos; is truncated or damaged: %2.</source>
        <translation>Das Ergebnis &apos;%1&apos; ist abgeschnitten oder beschädigt: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a Queuescope result.</source>
        <translation>&apos;%1&apos; ist kein Queuescope-Ergebnis.</translation>
    </message>
    <message>
        <source>a block of events is damaged</source>
        <translation>ein Ereignisblock ist beschädigt</translation>
    </message>
    <message>
        <source>The result is damaged: it refers to something that it does not hold.</source>
        <translation>Das Ergebnis ist beschädigt: Es verweist auf etwas, das es nicht enthält.</translation>
    </message>
    <message>
        <source>The result &apos;%1&apos; is not finalised yet. Run &apos;queuescope-cl -finalize -r&apos; on it.</source>
        <translation>Das Ergebnis &apos;%1&apos; ist noch nicht abgeschlossen. Führen Sie dafür &apos;queuescope-cl -finalize -r&apos; aus.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a Queuescope result: it holds no %2.</source>
        <translation>&apos;%1&apos; ist kein Queuescope-Ergebnis: Darin fehlt %2.</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was saved by a newer Queuescope: it has format %2, and this version reads up to %3. Update Queuescope to open it.</source>
        <translation>&apos;%1&apos; wurde mit einem neueren Queuescope gespeichert: Es hat Format %2, diese Version liest bis %3. Aktualisieren Sie Queuescope, um es zu öffnen.</translation>
    </message>
    <message>
        <source>its end is missing</source>
        <translation>sein Ende fehlt</translation>
    </message>
    <message>
        <source>the table &apos;%1&apos; has more than %2 rows</source>
        <translation>die Tabelle &apos;%1&apos; hat mehr als %2 Zeilen</translation>
    </message>
    <message>
        <source>rows of the table &apos;%1&apos; are missing</source>
        <translation>in der Tabelle &apos;%1&apos; fehlen Zeilen</translation>
    </message>
    <message>
        <source>the table &apos;%1&apos; refers to rows that are missing</source>
        <translation>die Tabelle &apos;%1&apos; verweist auf fehlende Zeilen</translation>
    </message>
    <message>
        <source>the table &apos;%1&apos; holds impossible values</source>
        <translation>die Tabelle &apos;%1&apos; enthält unmögliche Werte</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has changed since the run, so its functions have no names.</source>
        <translation>&apos;%1&apos; hat sich seit dem Lauf geändert, daher haben die Funktionen darin keine Namen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not found, so its functions have no names.</source>
        <translation>&apos;%1&apos; wurde nicht gefunden, daher haben die Funktionen darin keine Namen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is too large to show: the limit is 16 MiB.</source>
        <translation>&apos;%1&apos; ist zu groß zum Anzeigen: Die Grenze liegt bei 16 MiB.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was saved after the run, so its lines may have moved.</source>
        <translation>&apos;%1&apos; wurde nach dem Lauf gespeichert, daher können die Zeilen verschoben sein.</translation>
    </message>
    <message>
        <source>The source file was not found at &apos;%1&apos;.</source>
        <translation>Die Quelldatei wurde unter &apos;%1&apos; nicht gefunden.</translation>
    </message>
    <message>
        <source>Nor is it in: %1</source>
        <translation>Auch nicht in: %1</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Recording cut short</source>
        <translation>Aufzeichnung unvollständig</translation>
    </message>
    <message>
        <source>%1 lost records</source>
        <translation>%1 verlorene Datensätze</translation>
    </message>
    <message>
        <source>%1, hosts ±%2</source>
        <translation>%1, Hosts ±%2</translation>
    </message>
    <message>
        <source>%1, clock ±%2</source>
        <translation>%1, Uhr ±%2</translation>
    </message>
    <message>
        <source>Filter:</source>
        <translation>Filter:</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Remove from the filter: %1</source>
        <translation>Aus dem Filter entfernen: %1</translation>
    </message>
    <message>
        <source>Cancelled. Narrow the filter to try again.</source>
        <translation>Abgebrochen. Engen Sie den Filter ein, um es erneut zu versuchen.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>&amp;Filter to This</source>
        <translation>Hierauf &amp;filtern</translation>
    </message>
    <message>
        <source>Show on &amp;Timeline</source>
        <translation>In der &amp;Zeitleiste zeigen</translation>
    </message>
    <message>
        <source>Open &amp;Source</source>
        <translation>&amp;Quelltext öffnen</translation>
    </message>
    <message>
        <source>&amp;Copy Rows</source>
        <translation>Zeilen &amp;kopieren</translation>
    </message>
    <message>
        <source>S&amp;ort by %1</source>
        <translation>Nach %1 &amp;sortieren</translation>
    </message>
    <message>
        <source>&amp;Group by</source>
        <translation>&amp;Gruppieren nach</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>No row&apos;s name contains &apos;%1&apos;.</source>
        <translation>Kein Zeilenname enthält &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Nothing passes the filter.</source>
        <translation>Nichts passt zum Filter.</translation>
    </message>
    <message>
        <source>The first %1 rows, of %2 in all. Narrow the filter, or export, to see others.</source>
        <translation>Die ersten %1 von insgesamt %2 Zeilen. Engen Sie den Filter ein oder exportieren Sie, um weitere zu sehen.</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>Device time, under the stacks that enqueued it</source>
        <translation>Gerätezeit, unter den einreihenden Stacks</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Total, %1</source>
        <translation>Gesamt, %1</translation>
    </message>
    <message>
        <source>%1
%2 (%3), of which %4 in its own code
Click to zoom; double-click for the source.</source>
        <translation>%1
%2 (%3), davon %4 im eigenen Code
Klick zoomt; Doppelklick öffnet den Quelltext.</translation>
    </message>
    <message>
        <source>Device Time:Total</source>
        <translation>Gerätezeit:Gesamt</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>Aufrufbaum</translation>
    </message>
    <message>
        <source>%1 GFLOPS</source>
        <translation>%1 GFLOPS</translation>
    </message>
    <message>
        <source>Its nearest roof, %1, would allow %2 times its speed.</source>
        <translation>Die nächste Obergrenze, %1, ließe die %2-fache Geschwindigkeit zu.</translation>
    </message>
    <message>
        <source>%1× to %2</source>
        <translation>%1× bis %2</translation>
    </message>
    <message>
        <source>No kernel passes the filter.</source>
        <translation>Kein Kernel passt zum Filter.</translation>
    </message>
    <message>
        <source>These kernels were timed with their counters, which gives no rates. Collect with the analysis type roofline.</source>
        <translation>Die Zeiten dieser Kernel wurden mit Zählern gemessen, was keine Raten ergibt. Zeichnen Sie mit dem Analysetyp roofline auf.</translation>
    </message>
    <message>
        <source>A dot&apos;s size is its time. Click one for its source.</source>
        <translation>Die Größe eines Punkts zeigt seine Zeit. Ein Klick öffnet den Quelltext.</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Assembler</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Built for %1 at %2.</source>
        <translation>Für %1 gebaut bei %2.</translation>
    </message>
    <message>
        <source>Failed to build for %1 at %2.</source>
        <translation>Build für %1 bei %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>No options.</source>
        <translation>Keine Optionen.</translation>
    </message>
    <message>
        <source>Options: %1</source>
        <translation>Optionen: %1</translation>
    </message>
    <message>
        <source>The build log is empty.</source>
        <translation>Das Build-Protokoll ist leer.</translation>
    </message>
    <message>
        <source>Previous Hot Line</source>
        <translation>Voriger Hotspot</translation>
    </message>
    <message>
        <source>Next Hot Line</source>
        <translation>Nächster Hotspot</translation>
    </message>
    <message>
        <source>All Counts</source>
        <translation>Alle Zählwerte</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>Quelldatei</translation>
    </message>
    <message>
        <source>Build options and log</source>
        <translation>Build-Optionen und -Protokoll</translation>
    </message>
    <message>
        <source>The result holds no device program, and no sampled code with line information.</source>
        <translation>Das Ergebnis enthält kein Geräteprogramm und keinen abgetasteten Code mit Zeileninformationen.</translation>
    </message>
    <message>
        <source>%1 of the time in %2 has no line.</source>
        <translation>%1 der Zeit in %2 sind keiner Zeile zugeordnet.</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Double-click a row to open it.</source>
        <translation>Doppelklicken Sie auf eine Zeile, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>Zoom in to see causes: there are too many events here to work them out at once.</source>
        <translation>Vergrößern Sie, um Ursachen zu sehen: Hier sind zu viele Ereignisse, um sie auf einmal zu ermitteln.</translation>
    </message>
    <message>
        <source>Idle for %1
%2, for %3 of it
%4</source>
        <translation>%1 im Leerlauf
Davon %3: %2
%4</translation>
    </message>
    <message>
        <source>%1, for %2
Commands on the critical path are underlined in their queues.</source>
        <translation>%1, %2 lang
Befehle auf dem kritischen Pfad sind in ihren Queues unterstrichen.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Filter to This Range</source>
        <translation>Auf diesen Bereich filtern</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Copy or fill</source>
        <translation>Kopieren oder Füllen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Details and arrows</source>
        <translation>Details und Pfeile</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Wheel, W, S</source>
        <translation>Mausrad, W, S</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>A, D</source>
        <translation>A, D</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>Auswahl einpassen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Step through events</source>
        <translation>Ereignisse durchgehen</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Filter, pin, move</source>
        <translation>Filtern, anheften, bewegen</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>%1, peak %2</source>
        <translation>%1, Spitze %2</translation>
    </message>
    <message>
        <source>Source: %1. %2</source>
        <translation>Quelle: %1. %2</translation>
    </message>
    <message>
        <source>approximate</source>
        <translation>ungefähr</translation>
    </message>
    <message>
        <source>out of order</source>
        <translation>out-of-order</translation>
    </message>
    <message>
        <source>in order</source>
        <translation>in-order</translation>
    </message>
    <message>
        <source>pid %1, %2</source>
        <translation>PID %1, %2</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>Kritischer Pfad</translation>
    </message>
    <message>
        <source>%1 CPUs</source>
        <translation>%1 CPUs</translation>
    </message>
    <message>
        <source>CPU use</source>
        <translation>CPU-Nutzung</translation>
    </message>
    <message>
        <source>Filter to %1</source>
        <translation>Auf %1 filtern</translation>
    </message>
    <message>
        <source>Filter to the Selected &amp;Range</source>
        <translation>Auf gewählten &amp;Bereich filtern</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>&amp;Pin to the Top</source>
        <translation>Oben an&amp;heften</translation>
    </message>
    <message>
        <source>&amp;Expand</source>
        <translation>Aus&amp;klappen</translation>
    </message>
    <message>
        <source>&amp;Collapse</source>
        <translation>&amp;Einklappen</translation>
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
        <source>The share of all CPUs that the program&apos;s threads ran on, from the scheduler.</source>
        <translation>Der Anteil aller CPUs, auf denen die Threads des Programms liefen, laut Scheduler.</translation>
    </message>
    <message>
        <source>When a kernel or transfer ran on this device, from the times of its commands.</source>
        <translation>Wann auf diesem Gerät ein Kernel oder Transfer lief, nach den Zeiten seiner Befehle.</translation>
    </message>
    <message>
        <source>Whole run, %1</source>
        <translation>Ganzer Lauf, %1</translation>
    </message>
    <message>
        <source>Showing %1</source>
        <translation>Angezeigt: %1</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Marke %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Billions of floating-point operations in each second that it ran.</source>
        <translation>Milliarden Gleitkommaoperationen je Sekunde seiner Laufzeit.</translation>
    </message>
    <message>
        <source>Its global bytes over the time that it ran.</source>
        <translation>Seine globalen Bytes geteilt durch seine Laufzeit.</translation>
    </message>
    <message>
        <source>Its number, in the order in which programs were made.</source>
        <translation>Seine Nummer, in der Reihenfolge, in der die Programme erstellt wurden.</translation>
    </message>
    <message>
        <source>Not recorded in B</source>
        <translation>In B nicht aufgezeichnet</translation>
    </message>
    <message>
        <source>Not recorded in A</source>
        <translation>In A nicht aufgezeichnet</translation>
    </message>
    <message>
        <source>One of the runs did not record its time.</source>
        <translation>Einer der Läufe hat diese Zeit nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>%1 %2 has no times in the second result.</source>
        <translation>%1 %2 hat im zweiten Ergebnis keine Zeiten.</translation>
    </message>
    <message>
        <source>The most that a benchmark reached on this device.</source>
        <translation>Das Höchste, was ein Benchmark auf diesem Gerät erreicht hat.</translation>
    </message>
    <message>
        <source>On %1, the commands that pass the filter ran for %2, which is %3 of the elapsed %4.</source>
        <translation>Auf %1 liefen die Befehle, die den Filter passieren, %2 lang, also %3 der verstrichenen %4.</translation>
    </message>
    <message>
        <source>This trace is an export of Queuescope. Open the result that it was made from, which holds more.</source>
        <translation>Dieser Trace ist ein Export von Queuescope. Öffnen Sie das Ergebnis, aus dem er stammt; es enthält mehr.</translation>
    </message>
    <message>
        <source>The trace has no device commands as the Intercept Layer (-cdt) or unitrace (--chrome-kernel-logging) write them, so all its events are shown as calls.</source>
        <translation>Der Trace enthält keine Gerätebefehle, wie der Intercept Layer (-cdt) oder unitrace (--chrome-kernel-logging) sie schreiben; daher erscheinen alle Ereignisse als Aufrufe.</translation>
    </message>
    <message>
        <source>a part of it is overwritten with zeros</source>
        <translation>ein Teil ist mit Nullen überschrieben</translation>
    </message>
    <message>
        <source>Compare with this result. Several show how runs vary.</source>
        <translation>Mit diesem Ergebnis vergleichen. Mehrere zeigen, wie Läufe schwanken.</translation>
    </message>
    <message>
        <source>Exit with 3 if the new result is slower by more than this.</source>
        <translation>Mit 3 enden, wenn das neue Ergebnis um mehr als diesen Wert langsamer ist.</translation>
    </message>
    <message>
        <source>Only two results can be compared with -r. Name more with -baseline.</source>
        <translation>Mit -r lassen sich nur zwei Ergebnisse vergleichen. Weitere nennt man mit -baseline.</translation>
    </message>
    <message>
        <source>With -baseline, -r names only the new result.</source>
        <translation>Mit -baseline nennt -r nur das neue Ergebnis.</translation>
    </message>
    <message>
        <source>-fail-on-regression needs two results: -baseline OLD -r NEW.</source>
        <translation>-fail-on-regression braucht zwei Ergebnisse: -baseline ALT -r NEU.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is both a baseline and the new result.</source>
        <translation>&apos;%1&apos; ist zugleich Referenz und neues Ergebnis.</translation>
    </message>
    <message>
        <source>Seconds until a silent counted run is ended (0: automatic)</source>
        <translation>Sekunden, bis ein stummer Zähllauf beendet wird (0: automatisch)</translation>
    </message>
    <message>
        <source>The saving leaves out the %1 of those that also copied data in.</source>
        <translation>Die Ersparnis lässt die %1 jener Aufrufe aus, die auch Daten hineinkopiert haben.</translation>
    </message>
    <message>
        <source>Outliers differ</source>
        <translation>Ausreißer weichen ab</translation>
    </message>
    <message>
        <source>Of the total, with the fastest and slowest fifth counted as average, unless those reverse or rule it.</source>
        <translation>Der Gesamtzeit; das schnellste und das langsamste Fünftel zählen als Durchschnitt, außer sie kehren die Änderung um oder bestimmen sie.</translation>
    </message>
    <message>
        <source>The change that the scatter of the instances or baselines could make by chance.</source>
        <translation>Die Änderung, die sich zufällig aus der Streuung der Instanzen oder Referenzen ergeben könnte.</translation>
    </message>
    <message>
        <source>Commands Timed Only as a Batch</source>
        <translation>Nur als Stapel gemessene Befehle</translation>
    </message>
    <message>
        <source>Buffer creation</source>
        <translation>Puffererzeugung</translation>
    </message>
    <message>
        <source>Batched</source>
        <translation>Im Stapel</translation>
    </message>
    <message>
        <source>The runtime gave one time for a whole batch of different commands.</source>
        <translation>Die Laufzeitumgebung nannte eine Zeit für einen ganzen Stapel verschiedener Befehle.</translation>
    </message>
    <message>
        <source>Approximate times are not the device&apos;s own. The host observed them, or they were worked out from the times of neighbours, so they include the delay of starting and of reporting the end.</source>
        <translation>Ungefähre Zeiten stammen nicht vom Gerät. Der Host hat sie beobachtet, oder sie wurden aus den Zeiten der Nachbarn abgeleitet. Sie enthalten daher die Verzögerung beim Start und beim Melden des Endes.</translation>
    </message>
    <message>
        <source>Its times are approximate.</source>
        <translation>Seine Zeiten sind ungefähr.</translation>
    </message>
    <message>
        <source>Why counts or times are missing or approximate.</source>
        <translation>Warum Zählungen oder Zeiten fehlen oder ungefähr sind.</translation>
    </message>
    <message>
        <source>Stack Copied</source>
        <translation>Kopierter Stack</translation>
    </message>
    <message>
        <source>By each sample, at most. If it is below 32 KiB, raise &apos;ulimit -l&apos;.</source>
        <translation>Höchstens, je Stichprobe. Liegt der Wert unter 32 KiB, erhöhen Sie &apos;ulimit -l&apos;.</translation>
    </message>
    <message>
        <source>What the kernel&apos;s program was built with. Other options make another kernel.</source>
        <translation>Womit das Programm des Kernels gebaut wurde. Andere Optionen ergeben einen anderen Kernel.</translation>
    </message>
    <message>
        <source>It was built without options.</source>
        <translation>Er wurde ohne Optionen gebaut.</translation>
    </message>
    <message>
        <source>It has no known program.</source>
        <translation>Sein Programm ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The runtime of %1 has no timer. Its commands have approximate times, as the host observed them.</source>
        <translation>Die Laufzeitumgebung von %1 hat keinen Zeitgeber. Ihre Befehle haben ungefähre Zeiten, wie der Host sie beobachtet hat.</translation>
    </message>
    <message>
        <source>The runtime of %1 gave whole batches of commands one time. Launches of one kernel share it evenly and are marked as approximate; mixed batches have no times. On clvk, set CLVK_QUEUE_PROFILING_USE_TIMESTAMP_QUERIES=1.</source>
        <translation>Die Laufzeitumgebung von %1 gab ganzen Stapeln von Befehlen eine Zeit. Starts desselben Kernels teilen sie sich gleichmäßig und sind als ungefähr markiert; gemischte Stapel haben keine Zeiten. Setzen Sie bei clvk CLVK_QUEUE_PROFILING_USE_TIMESTAMP_QUERIES=1.</translation>
    </message>
    <message>
        <source>The runtime of %1 times only the end of a command buffer. Their times are approximate, and run from when each could start.</source>
        <translation>Die Laufzeitumgebung von %1 misst nur das Ende eines Command-Buffers. Deren Zeiten sind ungefähr und beginnen, sobald jeder starten konnte.</translation>
    </message>
    <message>
        <source>Totals leave out kernel launches without times: %1, most of them of %2. %3</source>
        <translation>In den Summen fehlen Kernel-Starts ohne Zeiten: %1, die meisten von %2. %3</translation>
    </message>
    <message>
        <source>The program has a queue on the device. A kernel&apos;s time includes the kernels that it enqueued there, which have no rows of their own.</source>
        <translation>Das Programm hat eine Queue auf dem Gerät. Die Zeit eines Kernels enthält die Kernel, die er dort eingereiht hat; sie haben keine eigenen Zeilen.</translation>
    </message>
    <message>
        <source>The program found an OpenCL platform, but no device of the type that it asked for. &apos;clinfo&apos; lists the devices and their types.</source>
        <translation>Das Programm fand eine OpenCL-Plattform, aber kein Gerät des verlangten Typs. &apos;clinfo&apos; listet die Geräte und ihre Typen auf.</translation>
    </message>
    <message>
        <source>No OpenCL calls were recorded, nor any to Level Zero. Either the program made none (CUDA and HIP are not traced), or it made them in a process that was not followed: one started with a cleared environment, in a container, or under -no-follow-child. Or its OpenCL loader takes no layers, and is linked statically or opened with RTLD_DEEPBIND.</source>
        <translation>Es wurden weder OpenCL- noch Level-Zero-Aufrufe aufgezeichnet. Entweder gab es keine (CUDA und HIP werden nicht verfolgt), oder sie erfolgten in einem nicht verfolgten Prozess: einem, der mit geleerter Umgebung, in einem Container oder unter -no-follow-child gestartet wurde. Oder sein OpenCL-Loader nimmt keine Layer an und ist statisch gelinkt oder mit RTLD_DEEPBIND geöffnet.</translation>
    </message>
    <message>
        <source>This rests on approximate times.</source>
        <translation>Das beruht auf ungefähren Zeiten.</translation>
    </message>
    <message>
        <source>Much of the work has no usable times: %1 of %2 kernels and transfers. So nothing is said about what bounds the run, and advice covers only the host&apos;s calls.</source>
        <translation>Ein großer Teil der Arbeit hat keine brauchbaren Zeiten: %1 von %2 Kerneln und Transfers. Daher gibt es keine Aussage dazu, was den Lauf begrenzt, und die Empfehlungen betreffen nur die Aufrufe des Hosts.</translation>
    </message>
    <message>
        <source>The source or the build options of %1 differ between the timed and the counted run. The counts are of the counted run&apos;s text, and rates hold only if both did the same work.</source>
        <translation>Der Quelltext oder die Build-Optionen von %1 unterscheiden sich zwischen dem Messlauf und dem Zähllauf. Die Zählungen gelten für den Text des Zähllaufs, und die Raten stimmen nur, wenn beide dieselbe Arbeit taten.</translation>
    </message>
    <message>
        <source>The OpenCL calls of %1 were not traced. It opened the driver &apos;%2&apos; by itself, or through a built-in loader that takes no layers. Link it to the shared libOpenCL.so, or to a static loader that has layers.</source>
        <translation>Die OpenCL-Aufrufe von %1 wurden nicht verfolgt. Es hat den Treiber &apos;%2&apos; selbst geöffnet, oder über einen eingebauten Loader, der keine Layer annimmt. Linken Sie es gegen die gemeinsame libOpenCL.so oder gegen einen statischen Loader mit Layern.</translation>
    </message>
    <message>
        <source>The OpenCL calls of %1 were not traced. &apos;%2&apos; is loaded ahead of the collector and takes the loader&apos;s place. Choose that runtime with OCL_ICD_VENDORS instead of preloading it.</source>
        <translation>Die OpenCL-Aufrufe von %1 wurden nicht verfolgt. &apos;%2&apos; wird vor dem Collector geladen und tritt an die Stelle des Loaders. Wählen Sie diese Laufzeitumgebung mit OCL_ICD_VENDORS, statt sie vorab zu laden.</translation>
    </message>
    <message>
        <source>A result cannot be kept under &apos;%1&apos;, as that name is not UTF-8. Rename the folder, or give -r an absolute path elsewhere.</source>
        <translation>Unter &apos;%1&apos; lässt sich kein Ergebnis ablegen, da dieser Name kein UTF-8 ist. Benennen Sie den Ordner um, oder geben Sie -r einen absoluten Pfad an anderer Stelle.</translation>
    </message>
    <message>
        <source>The program of &apos;%1&apos; failed, so it may have done less work.</source>
        <translation>Das Programm von &apos;%1&apos; ist fehlgeschlagen und hat daher vielleicht weniger Arbeit getan.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has approximate times.</source>
        <translation>&apos;%1&apos; hat ungefähre Zeiten.</translation>
    </message>
    <message>
        <source>The runs used different devices: %1, and then %2.</source>
        <translation>Die Läufe nutzten verschiedene Geräte: %1 und dann %2.</translation>
    </message>
    <message>
        <source>The new run failed, and the baseline did not.</source>
        <translation>Der neue Lauf ist fehlgeschlagen, die Referenz nicht.</translation>
    </message>
    <message>
        <source>Only one of the results has kernels, so no regression could be found.</source>
        <translation>Nur eines der Ergebnisse hat Kernel, daher ließ sich keine Regression feststellen.</translation>
    </message>
    <message>
        <source>Launches of %1 have no counts: %2.</source>
        <translation>Starts von %1 haben keine Zählwerte: %2.</translation>
    </message>
    <message>
        <source>Level Zero: time commands without a cache flush (untested)</source>
        <translation>Level Zero: Befehle ohne Cache-Flush messen (ungetestet)</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>That each hardware thread is given, as the runtime states it.</source>
        <translation>Pro Hardware-Thread, laut Laufzeitumgebung.</translation>
    </message>
    <message>
        <source>Spill Memory</source>
        <translation>Spill-Speicher</translation>
    </message>
    <message>
        <source>What did not fit into a hardware thread&apos;s registers, as the runtime states it.</source>
        <translation>Was nicht in die Register eines Hardware-Threads passte, laut Laufzeitumgebung.</translation>
    </message>
    <message>
        <source>The launcher does not say how many ranks there are, so the raw streams are kept. Once the job has ended, &apos;queuescope-cl -finalize&apos; removes them.</source>
        <translation>Der Launcher nennt die Zahl der Ränge nicht, daher bleiben die Rohdatenströme erhalten. Nach dem Ende des Jobs entfernt &apos;queuescope-cl -finalize&apos; sie.</translation>
    </message>
    <message>
        <source>The agent died before it could start the program.</source>
        <translation>Der Agent ist abgebrochen, bevor er das Programm starten konnte.</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Das Programm</translation>
    </message>
    <message>
        <source>%1 %2 on %3 runs without being recorded, so that the job can go on.</source>
        <translation>%1 %2 läuft auf %3 ohne Aufzeichnung, damit der Job weiterlaufen kann.</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>Intel metric group</source>
        <translation>Intel-Metrikgruppe</translation>
    </message>
    <message>
        <source>The knob gpu-metric-group needs a gpu-counters-mode other than none.</source>
        <translation>Die Einstellung gpu-metric-group braucht einen anderen gpu-counters-mode als none.</translation>
    </message>
    <message>
        <source>Chosen by the counters&apos; preset</source>
        <translation>Nach der Vorgabe der Zähler</translation>
    </message>
    <message>
        <source>L3 Read Bandwidth</source>
        <translation>L3-Lesebandbreite</translation>
    </message>
    <message>
        <source>Reads from the L3 cache.</source>
        <translation>Lesezugriffe auf den L3-Cache.</translation>
    </message>
    <message>
        <source>L3 Write Bandwidth</source>
        <translation>L3-Schreibbandbreite</translation>
    </message>
    <message>
        <source>Writes to the L3 cache.</source>
        <translation>Schreibzugriffe auf den L3-Cache.</translation>
    </message>
    <message>
        <source>SLM Bank Conflicts</source>
        <translation>SLM-Bankkonflikte</translation>
    </message>
    <message>
        <source>Accesses to shared local memory that collided in a bank.</source>
        <translation>Zugriffe auf den gemeinsamen lokalen Speicher, die in einer Bank kollidierten.</translation>
    </message>
    <message>
        <source>Send Instructions</source>
        <translation>Send-Befehle</translation>
    </message>
    <message>
        <source>Instructions that sent a request to memory or another shared unit.</source>
        <translation>Befehle, die eine Anfrage an den Speicher oder eine andere gemeinsame Einheit sendeten.</translation>
    </message>
    <message>
        <source>Stalled on Scoreboard</source>
        <translation>Warten auf Scoreboard</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that waited for a result, usually of a load from memory.</source>
        <translation>Wartende Ausführungseinheiten mit einem Thread, der auf ein Ergebnis wartete, meist das eines Lesezugriffs auf den Speicher.</translation>
    </message>
    <message>
        <source>Stalled on Send</source>
        <translation>Warten auf Send</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that waited to send a request to memory or another shared unit.</source>
        <translation>Wartende Ausführungseinheiten mit einem Thread, der darauf wartete, eine Anfrage an den Speicher oder eine andere gemeinsame Einheit zu senden.</translation>
    </message>
    <message>
        <source>Stalled on ALU</source>
        <translation>Warten auf ALU</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that waited for the result of arithmetic.</source>
        <translation>Wartende Ausführungseinheiten mit einem Thread, der auf das Ergebnis einer Rechnung wartete.</translation>
    </message>
    <message>
        <source>Stalled on Pipe</source>
        <translation>Warten auf Pipeline</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that was ready, but met a register conflict or a held pipe.</source>
        <translation>Wartende Ausführungseinheiten mit einem Thread, der bereit war, aber auf einen Registerkonflikt oder eine belegte Pipeline traf.</translation>
    </message>
    <message>
        <source>Stalled on Barrier</source>
        <translation>Warten an Barriere</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that waited at a barrier.</source>
        <translation>Wartende Ausführungseinheiten mit einem Thread, der an einer Barriere wartete.</translation>
    </message>
    <message>
        <source>Stalled on Branch</source>
        <translation>Warten auf Verzweigung</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that waited for a branch.</source>
        <translation>Wartende Ausführungseinheiten mit einem Thread, der auf eine Verzweigung wartete.</translation>
    </message>
    <message>
        <source>Stalled on Instruction Fetch</source>
        <translation>Warten auf Befehlsabruf</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that waited for its next instruction.</source>
        <translation>Wartende Ausführungseinheiten mit einem Thread, der auf seinen nächsten Befehl wartete.</translation>
    </message>
    <message>
        <source>Stalled on Other</source>
        <translation>Warten auf Sonstiges</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that waited for something else, such as a flag.</source>
        <translation>Wartende Ausführungseinheiten mit einem Thread, der auf etwas anderes wartete, etwa ein Flag.</translation>
    </message>
    <message>
        <source>Stall reasons</source>
        <translation>Wartegründe</translation>
    </message>
    <message>
        <source>The clock of &apos;%1&apos; could not be aligned with that of &apos;%2&apos;, as their ranks ran together too briefly or not at all. They are placed by the time of day, and may be seconds off.</source>
        <translation>Die Uhr von &apos;%1&apos; ließ sich nicht mit der von &apos;%2&apos; abgleichen, da ihre Ränge zu kurz oder gar nicht gleichzeitig liefen. Sie sind nach der Uhrzeit eingeordnet und können um Sekunden abweichen.</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>Es wurde noch nichts aufgezeichnet.</translation>
    </message>
    <message>
        <source>This result holds %1 of the job&apos;s %2 ranks. The others made no traced calls, or ran on other hosts. To record those too, let the launcher start queuescope-cl.</source>
        <translation>Dieses Ergebnis enthält %1 der %2 Ränge des Jobs. Die übrigen machten keine verfolgten Aufrufe oder liefen auf anderen Rechnern. Um auch sie aufzuzeichnen, lassen Sie den Launcher queuescope-cl starten.</translation>
    </message>
    <message>
        <source>Some commands on %1 were timed by barriers before and after them, as their events were used again too early or are of an unknown kind. Their times include the launch, and are marked as approximate.</source>
        <translation>Einige Befehle auf %1 wurden mit Barrieren davor und danach gemessen, da ihre Ereignisse zu früh wiederverwendet wurden oder von unbekannter Art sind. Ihre Zeiten enthalten den Start und sind als ungefähr markiert.</translation>
    </message>
    <message>
        <source>This result has nothing for this report.</source>
        <translation>Dieses Ergebnis enthält nichts für diesen Bericht.</translation>
    </message>
    <message>
        <source>For what-if: multiply the time of a kernel, a function or a category.</source>
        <translation>Für what-if: die Zeit eines Kernels, einer Funktion oder einer Kategorie multiplizieren.</translation>
    </message>
    <message>
        <source>-scale works only with -report what-if.</source>
        <translation>-scale gilt nur für -report what-if.</translation>
    </message>
    <message>
        <source>Record the call site of each command and wait</source>
        <translation>Die Aufrufstelle jedes Befehls und jedes Wartens aufzeichnen</translation>
    </message>
    <message>
        <source>There are too many events to diagnose at once. The advice, with its savings, is of the %1 from %2, which is %3 of the time. Filter to look at another part.</source>
        <translation>Es sind zu viele Ereignisse für eine Diagnose auf einmal. Die Ratschläge und ihre Ersparnis gelten für die %1 ab %2, also %3 der Zeit. Filtern Sie, um einen anderen Teil zu sehen.</translation>
    </message>
    <message>
        <source>There is no estimate.</source>
        <translation>Es gibt keine Schätzung.</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Siehe %1.</translation>
    </message>
    <message>
        <source>To save about %1: %2</source>
        <translation>Um etwa %1 zu sparen: %2</translation>
    </message>
    <message>
        <source>All kernels ran on the CPU device %1, for %2.</source>
        <translation>Alle Kernel liefen auf dem CPU-Gerät %1, insgesamt %2.</translation>
    </message>
    <message>
        <source>Search all platforms for a GPU, instead of taking the first device.</source>
        <translation>Suchen Sie auf allen Plattformen nach einer GPU, statt das erste Gerät zu nehmen.</translation>
    </message>
    <message>
        <source>The program could also see %1.</source>
        <translation>Das Programm konnte auch %1 sehen.</translation>
    </message>
    <message>
        <source>The machine has a GPU, whose kernel driver is %1.</source>
        <translation>Der Rechner hat eine GPU mit dem Kerneltreiber %1.</translation>
    </message>
    <message>
        <source>If clinfo lists none, install the GPU&apos;s OpenCL runtime.</source>
        <translation>Wenn clinfo keine aufführt, installieren Sie die OpenCL-Laufzeit der GPU.</translation>
    </message>
    <message>
        <source>CPU device while a GPU is there</source>
        <translation>CPU-Gerät trotz vorhandener GPU</translation>
    </message>
    <message>
        <source>Element-wise kernels could be fused</source>
        <translation>Elementweise Kernel ließen sich verschmelzen</translation>
    </message>
    <message>
        <source>%1 launches form %2 chains of element-wise kernels that share their data, such as %3.</source>
        <translation>%1 Starts bilden %2 Ketten elementweiser Kernel mit gemeinsamen Daten, etwa %3.</translation>
    </message>
    <message>
        <source>Write each chain as one kernel, so that it is launched once and reads its data once.</source>
        <translation>Schreiben Sie jede Kette als einen Kernel, damit sie nur einmal startet und ihre Daten nur einmal liest.</translation>
    </message>
    <message>
        <source>Host work leaves the device idle</source>
        <translation>Arbeit des Hosts lässt das Gerät leerlaufen</translation>
    </message>
    <message>
        <source>The run waited %1 for the host in %2.</source>
        <translation>Der Lauf wartete %1 auf den Host in %2.</translation>
    </message>
    <message>
        <source>Make that work faster, move it into a kernel, or let it run while the device computes.</source>
        <translation>Beschleunigen Sie diese Arbeit, verlegen Sie sie in einen Kernel, oder lassen Sie sie laufen, während das Gerät rechnet.</translation>
    </message>
    <message>
        <source>Slow imports</source>
        <translation>Langsame Importe</translation>
    </message>
    <message>
        <source>Import only what this run needs, or do more work in each run. python -X importtime lists the time of each module.</source>
        <translation>Importieren Sie nur, was dieser Lauf braucht, oder erledigen Sie mehr in jedem Lauf. python -X importtime nennt die Zeit jedes Moduls.</translation>
    </message>
    <message>
        <source>A library falls back to the CPU</source>
        <translation>Eine Bibliothek weicht auf die CPU aus</translation>
    </message>
    <message>
        <source>That call fetches its data from the device, and launches no kernel.</source>
        <translation>Dieser Aufruf holt seine Daten vom Gerät und startet keinen Kernel.</translation>
    </message>
    <message>
        <source>Use a function or a data type for which the library has a kernel, or give this step less data.</source>
        <translation>Verwenden Sie eine Funktion oder einen Datentyp, für die die Bibliothek einen Kernel hat, oder geben Sie diesem Schritt weniger Daten.</translation>
    </message>
    <message>
        <source>The estimate is for halving that time.</source>
        <translation>Die Schätzung gilt für eine Halbierung dieser Zeit.</translation>
    </message>
    <message>
        <source>It has %1 of the samples in %2.</source>
        <translation>Sie hat %1 der Stichproben in %2.</translation>
    </message>
    <message>
        <source>This line accounts for %1 in %2.</source>
        <translation>Auf diese Zeile entfallen %1 in %2.</translation>
    </message>
    <message>
        <source>This line launches %1.</source>
        <translation>Diese Zeile startet %1.</translation>
    </message>
    <message>
        <source>Compiling took %1, of which %2 went into %3.</source>
        <translation>Das Kompilieren dauerte %1, davon %2 in %3.</translation>
    </message>
    <message>
        <source>%1 builds were too slow to have come from a cache.</source>
        <translation>%1 Builds waren zu langsam, um aus einem Cache zu stammen.</translation>
    </message>
    <message>
        <source>Set SYCL_CACHE_PERSISTENT=1, or compile the kernels ahead of time with -fsycl-targets.</source>
        <translation>Setzen Sie SYCL_CACHE_PERSISTENT=1, oder kompilieren Sie die Kernel vorab mit -fsycl-targets.</translation>
    </message>
    <message>
        <source>Keep the runtime&apos;s kernel cache from run to run. If a second run compiles too, then the cache is off, or the source or options change each time: keep them constant, or save the binaries and load those.</source>
        <translation>Behalten Sie den Kernel-Cache der Laufzeit von Lauf zu Lauf. Kompiliert auch ein zweiter Lauf, ist der Cache aus, oder Quelltext oder Optionen ändern sich jedes Mal: Halten Sie sie konstant, oder speichern und laden Sie die Binärdateien.</translation>
    </message>
    <message>
        <source>Long compiling</source>
        <translation>Langes Kompilieren</translation>
    </message>
    <message>
        <source>See what the thread waits for there, such as a file, a lock or a sleep, and whether the device could work meanwhile.</source>
        <translation>Prüfen Sie, worauf der Thread dort wartet, etwa eine Datei, eine Sperre oder eine Pause, und ob das Gerät währenddessen arbeiten könnte.</translation>
    </message>
    <message>
        <source>Run it again on a quiet machine, or with no more threads than cores.</source>
        <translation>Wiederholen Sie den Lauf auf einem ruhigen Rechner oder mit nicht mehr Threads als Kernen.</translation>
    </message>
    <message>
        <source>Next to look at</source>
        <translation>Als Nächstes ansehen</translation>
    </message>
    <message>
        <source>%1: %2 (%3).</source>
        <translation>%1: %2 (%3).</translation>
    </message>
    <message>
        <source>Transfers from pageable memory</source>
        <translation>Transfers aus auslagerbarem Speicher</translation>
    </message>
    <message>
        <source>%1 transfers moved %2 to or from ordinary memory, at %3.</source>
        <translation>%1 Transfers bewegten %2 von oder zu gewöhnlichem Speicher, mit %3.</translation>
    </message>
    <message>
        <source>Keep that data in pinned memory: a mapped buffer made with CL_MEM_ALLOC_HOST_PTR, or host USM. The estimate is for twice the rate.</source>
        <translation>Halten Sie diese Daten in gepinntem Speicher: einem abgebildeten Puffer mit CL_MEM_ALLOC_HOST_PTR oder Host-USM. Die Schätzung gilt für die doppelte Rate.</translation>
    </message>
    <message>
        <source>Small results read back in a loop</source>
        <translation>Kleine Ergebnisse werden in einer Schleife gelesen</translation>
    </message>
    <message>
        <source>%1 times, the host waited to read a result as small as %2, and only then launched more.</source>
        <translation>%1-mal wartete der Host auf ein Ergebnis von nur %2 und startete erst dann Weiteres.</translation>
    </message>
    <message>
        <source>Keep such values on the device, and pass them to the next kernel there. Test for convergence only in every tenth round, which is what the estimate is for.</source>
        <translation>Lassen Sie solche Werte auf dem Gerät und übergeben Sie sie dort dem nächsten Kernel. Prüfen Sie die Konvergenz nur in jeder zehnten Runde; dafür gilt die Schätzung.</translation>
    </message>
    <message>
        <source>Transfers that nothing hides</source>
        <translation>Transfers, die nichts verdeckt</translation>
    </message>
    <message>
        <source>On %1, transfers and kernels took turns %2 times. For %3, a transfer ran and no kernel did.</source>
        <translation>Auf %1 wechselten sich Transfers und Kernel %2-mal ab. %3 lang lief ein Transfer, aber kein Kernel.</translation>
    </message>
    <message>
        <source>Keep the data on the device if you can. Otherwise move the next piece on a second queue while this one is computed, and alternate between two buffers.</source>
        <translation>Lassen Sie die Daten möglichst auf dem Gerät. Sonst übertragen Sie das nächste Stück in einer zweiten Queue, während dieses berechnet wird, und wechseln zwischen zwei Puffern.</translation>
    </message>
    <message>
        <source>rebuilding kernels with line information</source>
        <translation>Neubau von Kerneln mit Zeileninformationen</translation>
    </message>
    <message>
        <source>the host&apos;s own code, whose thread states were not collected; gpu-hotspots has them</source>
        <translation>eigenem Code des Hosts, dessen Thread-Zustände nicht gesammelt wurden; gpu-hotspots hat sie</translation>
    </message>
    <message>
        <source>starting the program, and noticing its end</source>
        <translation>Start des Programms und Erkennen seines Endes</translation>
    </message>
    <message>
        <source>the system&apos;s freeing of the ended process</source>
        <translation>Freigabe des beendeten Prozesses durch das System</translation>
    </message>
    <message>
        <source>waits for commands that have no times</source>
        <translation>Warten auf Befehle ohne Zeiten</translation>
    </message>
    <message>
        <source>first launches, which may have compiled; the CPU samples of gpu-hotspots would show that</source>
        <translation>ersten Starts, die kompiliert haben könnten; die CPU-Stichproben von gpu-hotspots würden es zeigen</translation>
    </message>
    <message>
        <source>delays in which the runtime was idle, as when another program has the device</source>
        <translation>Verzögerungen bei untätiger Laufzeit, etwa wenn ein anderes Programm das Gerät hat</translation>
    </message>
    <message>
        <source>Bound by kernels</source>
        <translation>Begrenzt durch Kernel</translation>
    </message>
    <message>
        <source>Bound by transfers</source>
        <translation>Begrenzt durch Transfers</translation>
    </message>
    <message>
        <source>Bound by compiling</source>
        <translation>Begrenzt durch Kompilieren</translation>
    </message>
    <message>
        <source>Bound by the runtime&apos;s set-up</source>
        <translation>Begrenzt durch die Einrichtung der Laufzeit</translation>
    </message>
    <message>
        <source>Bound by launch overhead</source>
        <translation>Begrenzt durch Start-Overhead</translation>
    </message>
    <message>
        <source>Bound by computing on the host</source>
        <translation>Begrenzt durch Rechnen auf dem Host</translation>
    </message>
    <message>
        <source>Bound by a blocked host</source>
        <translation>Begrenzt durch einen blockierten Host</translation>
    </message>
    <message>
        <source>Bound by waiting for a core</source>
        <translation>Begrenzt durch Warten auf einen Kern</translation>
    </message>
    <message>
        <source>Bound by the profiler itself</source>
        <translation>Begrenzt durch den Profiler selbst</translation>
    </message>
    <message>
        <source>Bound by something that was not recorded</source>
        <translation>Begrenzt durch etwas, das nicht aufgezeichnet wurde</translation>
    </message>
    <message>
        <source>%1: %2 of the %3 (%4).%5</source>
        <translation>%1: %2 von %3 (%4).%5</translation>
    </message>
    <message>
        <source>%1: %2 of the %3 (%4), with %5.</source>
        <translation>%1: %2 von %3 (%4), davon %5.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a time and a place</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Without that:</source>
        <translation>Ohne diese Zeit:</translation>
    </message>
    <message>
        <source>%1 waited for %2</source>
        <translation>%1 wartete auf %2</translation>
    </message>
    <message>
        <source>Runtime set-up</source>
        <translation>Einrichtung der Laufzeit</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>Profiler</translation>
    </message>
    <message>
        <source>At the first use of %1</source>
        <translation>Bei der ersten Verwendung von %1</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Launch overhead</source>
        <translation>Start-Overhead</translation>
    </message>
    <message>
        <source>Device only</source>
        <translation>Nur Gerät</translation>
    </message>
    <message>
        <source>Device busy</source>
        <translation>Gerät beschäftigt</translation>
    </message>
    <message>
        <source>Device idle</source>
        <translation>Gerät untätig</translation>
    </message>
    <message>
        <source>Compiling %1</source>
        <translation>Kompilieren von %1</translation>
    </message>
    <message>
        <source>The machine was overloaded: other programs had %1 of the CPUs.</source>
        <translation>Der Rechner war überlastet: Andere Programme hatten %1 der CPUs.</translation>
    </message>
    <message>
        <source>All times below are longer than on a quiet machine.</source>
        <translation>Alle folgenden Zeiten sind länger als auf einem ruhigen Rechner.</translation>
    </message>
    <message>
        <source>This program&apos;s threads waited for a core %1 of the time that they wanted one.</source>
        <translation>Die Threads dieses Programms warteten %1 der Zeit, in der sie einen Kern wollten, auf einen.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Python&apos;s imports</source>
        <translation>Pythons Importen</translation>
    </message>
    <message>
        <source>loading libraries</source>
        <translation>Laden von Bibliotheken</translation>
    </message>
    <message>
        <source>tracing calls and timing commands</source>
        <translation>Aufzeichnung von Aufrufen und Zeitmessung von Befehlen</translation>
    </message>
    <message>
        <source>launches of %1</source>
        <translation>Starts von %1</translation>
    </message>
    <message>
        <source>the first use of %1</source>
        <translation>der ersten Verwendung von %1</translation>
    </message>
    <message>
        <source>a pause before %1</source>
        <translation>einer Pause vor %1</translation>
    </message>
    <message>
        <source>all threads</source>
        <translation>allen Threads</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>The collection was paused.</source>
        <translation>Die Sammlung war angehalten.</translation>
    </message>
    <message>
        <source>Other Causes</source>
        <translation>Weitere Ursachen</translation>
    </message>
    <message>
        <source>Of the gap in which this cause has the most time.</source>
        <translation>Der Lücke, in der diese Ursache die meiste Zeit hat.</translation>
    </message>
    <message>
        <source>A gap counts for each of its causes.</source>
        <translation>Eine Lücke zählt für jede ihrer Ursachen.</translation>
    </message>
    <message>
        <source>-scale takes NAME=FACTOR with a factor from 0 to 100, not &apos;%1&apos;. The factor multiplies the time, so blur=0.5 makes blur twice as fast.</source>
        <translation>-scale erwartet NAME=FAKTOR mit einem Faktor von 0 bis 100, nicht &apos;%1&apos;. Der Faktor multipliziert die Zeit: blur=0.5 macht blur doppelt so schnell.</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Wie aufgezeichnet</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>Alle Änderungen</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Estimate: the run replayed with this change.</source>
        <translation>Schätzung: der Lauf, mit dieser Änderung nachgespielt.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Ersparnis</translation>
    </message>
    <message>
        <source>It is negative if the run would take longer.</source>
        <translation>Sie ist negativ, wenn der Lauf länger dauern würde.</translation>
    </message>
    <message>
        <source>Its call site was not recorded.</source>
        <translation>Die Aufrufstelle wurde nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>The calling code has no line information. Build it with -g.</source>
        <translation>Der aufrufende Code hat keine Zeileninformationen. Bauen Sie ihn mit -g.</translation>
    </message>
    <message>
        <source>The program&apos;s own function that enqueued the commands.</source>
        <translation>Die eigene Funktion des Programms, die die Befehle einreihte.</translation>
    </message>
    <message>
        <source>Call site</source>
        <translation>Aufrufstelle</translation>
    </message>
    <message>
        <source>Where the elapsed time goes, along the critical path.</source>
        <translation>Wohin die verstrichene Zeit geht, entlang des kritischen Pfads.</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>Zeitbudget</translation>
    </message>
    <message>
        <source>Time budget: each place</source>
        <translation>Zeitbudget: jede Stelle</translation>
    </message>
    <message>
        <source>What the run would save if something were faster. See -scale.</source>
        <translation>Was der Lauf sparen würde, wenn etwas schneller wäre. Siehe -scale.</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Timers sampled Python&apos;s threads, with system time. Other samples leave it out.</source>
        <translation>Timer haben Pythons Threads abgetastet, mit Systemzeit. Andere Stichproben lassen sie weg.</translation>
    </message>
    <message>
        <source>Time Budget</source>
        <translation>Zeitbudget</translation>
    </message>
    <message>
        <source>What to Do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Hottest Source Line</source>
        <translation>Heißeste Quellzeile</translation>
    </message>
    <message>
        <source>further findings</source>
        <translation>weitere Befunde</translation>
    </message>
    <message>
        <source>Too much of the work has no times.</source>
        <translation>Zu viel der Arbeit hat keine Zeiten.</translation>
    </message>
    <message>
        <source>It needs a trace that Queuescope collected.</source>
        <translation>Dazu ist ein von Queuescope gesammelter Trace nötig.</translation>
    </message>
    <message>
        <source>Bound By</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>The largest category of the time budget.</source>
        <translation>Die größte Kategorie des Zeitbudgets.</translation>
    </message>
    <message>
        <source>Called at</source>
        <translation>Aufgerufen bei</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Times as &amp;fast</source>
        <translation>Mal so &amp;schnell</translation>
    </message>
    <message>
        <source>What &amp;If It Were Faster...</source>
        <translation>&amp;Was wäre, wenn es schneller wäre...</translation>
    </message>
    <message>
        <source>Replaying the run...</source>
        <translation>Der Lauf wird nachgespielt...</translation>
    </message>
    <message>
        <source>The run would take %1 instead of %2, which saves %3.</source>
        <translation>Der Lauf würde %1 statt %2 dauern, das spart %3.</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>Busy polling</source>
        <translation>Aktives Abfragen</translation>
    </message>
    <message>
        <source>%1 was called %2 times without a pause, which kept a core busy for %3.</source>
        <translation>%1 wurde %2-mal ohne Pause aufgerufen, was einen Kern %3 lang beschäftigte.</translation>
    </message>
    <message>
        <source>Wait for the event instead, or sleep between the questions.</source>
        <translation>Warten Sie stattdessen auf das Ereignis, oder schlafen Sie zwischen den Abfragen.</translation>
    </message>
    <message>
        <source>The kernels of a CPU device needed that core.</source>
        <translation>Die Kernel eines CPU-Geräts brauchten diesen Kern.</translation>
    </message>
    <message>
        <source>The host waited in %1 after %2 launches such as %3, and then launched the next. So the queue stood empty for %4, which includes what the host did between them.</source>
        <translation>Der Host wartete in %1 nach %2 Starts wie %3 und startete dann den nächsten. So stand die Queue %4 lang leer, einschließlich dessen, was der Host dazwischen tat.</translation>
    </message>
    <message>
        <source>The kernel came as a binary, which the runtime still compiled for its work size. Keep the runtime&apos;s kernel cache, and the next run will not.</source>
        <translation>Der Kernel kam als Binärdatei, die die Laufzeit noch für seine Arbeitsgröße kompilierte. Behalten Sie den Kernel-Cache der Laufzeit, dann entfällt das beim nächsten Lauf.</translation>
    </message>
    <message>
        <source>Collect again with gpu-hotspots, which also samples the host.</source>
        <translation>Erfassen Sie erneut mit gpu-hotspots, das auch den Host abtastet.</translation>
    </message>
    <message>
        <source>Run it again on a device that no other program is using.</source>
        <translation>Führen Sie es erneut auf einem Gerät aus, das kein anderes Programm nutzt.</translation>
    </message>
    <message>
        <source>Its largest part is %1.</source>
        <translation>Der größte Teil ist %1.</translation>
    </message>
    <message>
        <source>%1 uploads of %2 to %3 had the same checksum as the one before.</source>
        <translation>%1 Uploads von %2 nach %3 hatten dieselbe Prüfsumme wie der vorige.</translation>
    </message>
    <message>
        <source>It covers a sample, so a small part may have changed.</source>
        <translation>Sie deckt eine Stichprobe ab, daher kann sich ein kleiner Teil geändert haben.</translation>
    </message>
    <message>
        <source>Upload the data once, and after that only what changes.</source>
        <translation>Laden Sie die Daten einmal hoch und danach nur, was sich ändert.</translation>
    </message>
    <message>
        <source>Check first that no kernel writes the buffer, as the upload would then reset it.</source>
        <translation>Prüfen Sie zuerst, dass kein Kernel den Puffer schreibt, denn dann würde der Upload ihn zurücksetzen.</translation>
    </message>
    <message>
        <source>the program %1</source>
        <translation>dem Programm %1</translation>
    </message>
    <message>
        <source>calls of %1</source>
        <translation>Aufrufen von %1</translation>
    </message>
    <message>
        <source>%1, chiefly from %2</source>
        <translation>%1, vor allem aus %2</translation>
    </message>
    <message>
        <source>%1, chiefly at %2</source>
        <translation>%1, vor allem bei %2</translation>
    </message>
    <message>
        <source>No CPU sample fell into this time.</source>
        <translation>In diese Zeit fiel kein CPU-Sample.</translation>
    </message>
    <message>
        <source>kernel, function or category</source>
        <translation>Kernel, Funktion oder Kategorie</translation>
    </message>
    <message>
        <source>Count or analyse only these kernels, as a*,b</source>
        <translation>Nur diese Kernel zählen oder analysieren, als a*,b</translation>
    </message>
    <message>
        <source>Kernel analysis</source>
        <translation>Kernel-Analyse</translation>
    </message>
    <message>
        <source>It has %1 of the time in %2, chiefly %3.</source>
        <translation>Sie hat %1 der Zeit in %2, vor allem: %3.</translation>
    </message>
    <message>
        <source>The analysis of a kernel was left out, as it is damaged or fits no kernel of the timed run.</source>
        <translation>Die Analyse eines Kernels wurde ausgelassen, da sie beschädigt ist oder zu keinem Kernel des gemessenen Laufs passt.</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>close</source>
        <translation>nahe</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>schwankt</translation>
    </message>
    <message>
        <source>different</source>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>The note says why there is none.</source>
        <translation>Der Hinweis sagt, warum es keinen Wert gibt.</translation>
    </message>
    <message>
        <source>The number of the captured launch, among those of its process.</source>
        <translation>Die Nummer des aufgezeichneten Starts unter denen seines Prozesses.</translation>
    </message>
    <message>
        <source>Launch Time</source>
        <translation>Zeit des Starts</translation>
    </message>
    <message>
        <source>What that launch took in the timed run.</source>
        <translation>Wie lange dieser Start im gemessenen Lauf dauerte.</translation>
    </message>
    <message>
        <source>The runtime reported no times.</source>
        <translation>Die Laufzeit meldete keine Zeiten.</translation>
    </message>
    <message>
        <source>Replay Time</source>
        <translation>Zeit der Wiederholung</translation>
    </message>
    <message>
        <source>How the replay&apos;s buffers compare with the captured ones.</source>
        <translation>Wie die Puffer der Wiederholung zu den aufgezeichneten passen.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>No kernel was captured. Collect with the analysis type kernel-analysis.</source>
        <translation>Kein Kernel wurde aufgezeichnet. Erfassen Sie mit dem Analysetyp kernel-analysis.</translation>
    </message>
    <message>
        <source>Main Stall</source>
        <translation>Hauptwartegrund</translation>
    </message>
    <message>
        <source>Device Time:Method</source>
        <translation>Gerätezeit:Methode</translation>
    </message>
    <message>
        <source>PC sampling</source>
        <translation>PC-Sampling</translation>
    </message>
    <message>
        <source>The launches that were captured and replayed.</source>
        <translation>Die Starts, die aufgezeichnet und wiederholt wurden.</translation>
    </message>
    <message>
        <source>Stall:None</source>
        <translation>Wartegrund:Keiner</translation>
    </message>
    <message>
        <source>issuing instructions</source>
        <translation>gibt Befehle aus</translation>
    </message>
    <message>
        <source>Stall:Scheduler</source>
        <translation>Wartegrund:Scheduler</translation>
    </message>
    <message>
        <source>waiting for its turn</source>
        <translation>wartet, bis sie dran ist</translation>
    </message>
    <message>
        <source>Stall:Arithmetic</source>
        <translation>Wartegrund:Arithmetik</translation>
    </message>
    <message>
        <source>waiting for arithmetic</source>
        <translation>wartet auf Arithmetik</translation>
    </message>
    <message>
        <source>Stall:Global Memory</source>
        <translation>Wartegrund:Globaler Speicher</translation>
    </message>
    <message>
        <source>waiting for global memory</source>
        <translation>wartet auf globalen Speicher</translation>
    </message>
    <message>
        <source>Stall:Local Memory</source>
        <translation>Wartegrund:Lokaler Speicher</translation>
    </message>
    <message>
        <source>waiting for local memory or maths</source>
        <translation>wartet auf lokalen Speicher oder Mathematik</translation>
    </message>
    <message>
        <source>Stall:Constant Memory</source>
        <translation>Wartegrund:Konstantenspeicher</translation>
    </message>
    <message>
        <source>waiting for constants</source>
        <translation>wartet auf Konstanten</translation>
    </message>
    <message>
        <source>Stall:Barrier</source>
        <translation>Wartegrund:Barriere</translation>
    </message>
    <message>
        <source>waiting at a barrier</source>
        <translation>wartet an einer Barriere</translation>
    </message>
    <message>
        <source>Stall:Instructions</source>
        <translation>Wartegrund:Befehle</translation>
    </message>
    <message>
        <source>waiting for instructions</source>
        <translation>wartet auf Befehle</translation>
    </message>
    <message>
        <source>Stall:Other</source>
        <translation>Wartegrund:Sonstiges</translation>
    </message>
    <message>
        <source>waiting for something else</source>
        <translation>wartet auf etwas anderes</translation>
    </message>
    <message>
        <source>The lines of %1 have no device time: %2.</source>
        <translation>Die Zeilen von %1 haben keine Gerätezeit: %2.</translation>
    </message>
    <message>
        <source>The shorter of two replays, which start with cold caches.</source>
        <translation>Die kürzere von zwei Wiederholungen, die mit kalten Caches beginnen.</translation>
    </message>
    <message>
        <source>How often the GPU was sampled during the replays.</source>
        <translation>Wie oft die GPU während der Wiederholungen abgetastet wurde.</translation>
    </message>
    <message>
        <source>A roofline needs the knob kernel-lines=counts.</source>
        <translation>Eine Roofline braucht die Einstellung kernel-lines=counts.</translation>
    </message>
    <message>
        <source>The knob computing-tasks-of-interest needs kernel-lines=counts or time.</source>
        <translation>Die Einstellung computing-tasks-of-interest braucht kernel-lines=counts oder time.</translation>
    </message>
    <message>
        <source>Counting or clocking kernels needs the knob enable-gpu-runtimes=true.</source>
        <translation>Kernel zu zählen oder mit Uhren zu messen braucht die Einstellung enable-gpu-runtimes=true.</translation>
    </message>
    <message>
        <source>Kernels can be counted or clocked only in a program that Queuescope starts.</source>
        <translation>Kernel lassen sich nur in einem Programm zählen oder mit Uhren messen, das Queuescope startet.</translation>
    </message>
    <message>
        <source>A kernel analysis starts and traces the program twice. So it cannot attach, or have kernel-lines=counts or time, or enable-gpu-runtimes=false.</source>
        <translation>Eine Kernel-Analyse startet und verfolgt das Programm zweimal. Sie kann sich daher nicht anhängen und verträgt weder kernel-lines=counts oder time noch enable-gpu-runtimes=false.</translation>
    </message>
    <message>
        <source>%1… and more, which is under Command line</source>
        <translation>%1… und mehr, siehe Befehlszeile</translation>
    </message>
    <message>
        <source>This command comes from the result, so check it before you start it: %1</source>
        <translation>Dieser Befehl stammt aus dem Ergebnis. Prüfen Sie ihn vor dem Start: %1</translation>
    </message>
    <message>
        <source>A result does not record the environment.</source>
        <translation>Ein Ergebnis speichert die Umgebung nicht.</translation>
    </message>
    <message>
        <source>It was collected on %1. To run it there, fill in the machine.</source>
        <translation>Es wurde auf %1 erfasst. Um es dort auszuführen, tragen Sie den Rechner ein.</translation>
    </message>
    <message>
        <source>Kernel lines: samples on CPU devices, counts, or time by clocks</source>
        <translation>Kernel-Zeilen: Samples auf CPU-Geräten, Zählungen oder Zeit nach Uhren</translation>
    </message>
    <message>
        <source>It has %1 of the time in %2, by clocks.</source>
        <translation>Sie hat laut Uhren %1 der Zeit in %2.</translation>
    </message>
    <message>
        <source>For the time of its own lines, collect with kernel-analysis.</source>
        <translation>Die Zeit seiner eigenen Zeilen liefert kernel-analysis.</translation>
    </message>
    <message>
        <source>Clocks were read in all its launches, so none was replayed.</source>
        <translation>In allen Starts wurden Uhren gelesen, daher wurde keiner wiederholt.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>How its time was shared out among its lines.</source>
        <translation>Wie seine Zeit auf seine Zeilen verteilt wurde.</translation>
    </message>
    <message>
        <source>Instrumented Time</source>
        <translation>Instrumentierte Zeit</translation>
    </message>
    <message>
        <source>It was not sampled.</source>
        <translation>Es wurden keine Samples genommen.</translation>
    </message>
    <message>
        <source>Its launches differ in their local memory. Each instance has its own figure.</source>
        <translation>Seine Starts unterscheiden sich im lokalen Speicher. Jede Instanz hat ihren eigenen Wert.</translation>
    </message>
    <message>
        <source>No kernel&apos;s time fell on this line.</source>
        <translation>Auf diese Zeile entfiel keine Kernel-Zeit.</translation>
    </message>
    <message>
        <source>Clocks give no stall reasons.</source>
        <translation>Uhren liefern keine Wartegründe.</translation>
    </message>
    <message>
        <source>Estimate: the kernel&apos;s time, shared out by samples, or by clocks around blocks of lines.</source>
        <translation>Schätzung: die Zeit des Kernels, verteilt nach Samples oder nach Uhren um Blöcke von Zeilen.</translation>
    </message>
    <message>
        <source>Waits For</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>The line whose load this one waits for longest.</source>
        <translation>Die Zeile, auf deren Ladebefehl diese am längsten wartet.</translation>
    </message>
    <message>
        <source>This line ran on a device, and has no samples of the CPU.</source>
        <translation>Diese Zeile lief auf einem Gerät und hat keine CPU-Samples.</translation>
    </message>
    <message>
        <source>SM Issuing</source>
        <translation>SM ausführend</translation>
    </message>
    <message>
        <source>Warp schedulers that were issuing an instruction.</source>
        <translation>Warp-Scheduler, die einen Befehl ausgaben.</translation>
    </message>
    <message>
        <source>SM Stalled</source>
        <translation>SM wartend</translation>
    </message>
    <message>
        <source>Warp schedulers of active multiprocessors that issued nothing, mostly for want of memory.</source>
        <translation>Warp-Scheduler aktiver Multiprozessoren, die nichts ausgaben, meist weil sie auf Speicher warteten.</translation>
    </message>
    <message>
        <source>SM Idle</source>
        <translation>SM untätig</translation>
    </message>
    <message>
        <source>Streaming multiprocessors with no warp: what is neither issuing nor stalled.</source>
        <translation>Multiprozessoren ohne Warp: was weder ausführt noch wartet.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>EU stall sampling</source>
        <translation>EU-Stall-Sampling</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Uhren</translation>
    </message>
    <message>
        <source>The lines of %1 were timed with clocks, which give no stall reasons: %2.</source>
        <translation>Die Zeilen von %1 wurden mit Uhren gemessen, die keine Wartegründe liefern: %2.</translation>
    </message>
    <message>
        <source>The lines of %1 have counts, but no device time: %2.</source>
        <translation>Die Zeilen von %1 haben Zählungen, aber keine Gerätezeit: %2.</translation>
    </message>
    <message>
        <source>Theoretical Occupancy</source>
        <translation>Theoretische Belegung</translation>
    </message>
    <message>
        <source>Occupancy Limit</source>
        <translation>Grenze der Belegung</translation>
    </message>
    <message>
        <source>What keeps one more work-group from fitting on a core.</source>
        <translation>Was verhindert, dass eine weitere Work-Group auf einen Kern passt.</translation>
    </message>
    <message>
        <source>%1 has no samples with lines. Lines are sampled on PoCL&apos;s and Intel&apos;s CPU devices only, and a kernel must run for some milliseconds to be hit. The analysis type kernel-analysis times them on GPUs, and roofline counts them on any device.</source>
        <translation>%1 hat keine Samples mit Zeilen. Zeilen werden nur auf den CPU-Geräten von PoCL und Intel erfasst, und ein Kernel muss einige Millisekunden laufen, um getroffen zu werden. Der Analysetyp kernel-analysis misst ihre Zeit auf GPUs, und roofline zählt sie auf jedem Gerät.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>No sample found it waiting for a load of another line.</source>
        <translation>Kein Sample fand sie beim Warten auf einen Ladebefehl einer anderen Zeile.</translation>
    </message>
    <message>
        <source>By what the runtime states, not even one work-group fits.</source>
        <translation>Nach den Angaben der Laufzeit passt nicht einmal eine Work-Group.</translation>
    </message>
    <message>
        <source>Work-group size</source>
        <translation>Work-Group-Größe</translation>
    </message>
    <message>
        <source>Registers and local memory</source>
        <translation>Register und lokaler Speicher</translation>
    </message>
    <message>
        <source>On NVIDIA&apos;s GPUs, registers are known only for the kernels that kernel-analysis has replayed.</source>
        <translation>Auf GPUs von NVIDIA sind die Register nur für Kernel bekannt, die kernel-analysis wiederholt hat.</translation>
    </message>
    <message>
        <source>The runtime did not say how many registers it uses.</source>
        <translation>Die Laufzeit gab nicht an, wie viele Register er nutzt.</translation>
    </message>
    <message>
        <source>It is worked out only for the GPUs of NVIDIA and Intel that Queuescope knows.</source>
        <translation>Das wird nur für die GPUs von NVIDIA und Intel berechnet, die Queuescope kennt.</translation>
    </message>
    <message>
        <source>The work-group size was left to the runtime.</source>
        <translation>Die Work-Group-Größe wurde der Laufzeit überlassen.</translation>
    </message>
    <message>
        <source>Its SIMD width or its local memory is not known.</source>
        <translation>Seine SIMD-Breite oder sein lokaler Speicher ist nicht bekannt.</translation>
    </message>
    <message>
        <source>this is an imported trace</source>
        <translation>dies ist ein importierter Trace</translation>
    </message>
    <message>
        <source>the program was attached to</source>
        <translation>das Programm lief schon vor der Erfassung</translation>
    </message>
    <message>
        <source>this is an MPI job</source>
        <translation>dies ist ein MPI-Job</translation>
    </message>
    <message>
        <source>the result has no command</source>
        <translation>das Ergebnis hat keinen Befehl</translation>
    </message>
    <message>
        <source>Analyse This Kernel (%1)</source>
        <translation>Diesen Kernel analysieren (%1)</translation>
    </message>
    <message>
        <source>&amp;Analyse This Kernel…</source>
        <translation>Diesen Kernel &amp;analysieren…</translation>
    </message>
    <message>
        <source>There is no assembly: %1.</source>
        <translation>Es gibt keinen Assembler: %1.</translation>
    </message>
    <message>
        <source>There is no assembly, as clocks time lines and not instructions.</source>
        <translation>Es gibt keinen Assembler, da Uhren Zeilen messen und keine Befehle.</translation>
    </message>
    <message>
        <source>There is no assembly, as this kernel&apos;s instructions were not sampled.</source>
        <translation>Es gibt keinen Assembler, da von den Befehlen dieses Kernels keine Samples genommen wurden.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>its turn</source>
        <translation>den Scheduler</translation>
    </message>
    <message>
        <source>arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>global memory</source>
        <translation>globalen Speicher</translation>
    </message>
    <message>
        <source>local memory/maths</source>
        <translation>lok. Speicher/Mathe</translation>
    </message>
    <message>
        <source>constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>a barrier</source>
        <translation>eine Barriere</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>something else</source>
        <translation>anderes</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Wartegründe</translation>
    </message>
    <message>
        <source>Waits Most For</source>
        <translation>Wartet meist auf</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Timed by clocks in its launches</source>
        <translation>Mit Uhren in seinen Starts gemessen</translation>
    </message>
    <message>
        <source>Replayed launch %1 of %2: the same output</source>
        <translation>Start %1 von %2 wiederholt: dieselbe Ausgabe</translation>
    </message>
    <message>
        <source>Replayed launch %1 of %2: nearly the same output</source>
        <translation>Start %1 von %2 wiederholt: fast dieselbe Ausgabe</translation>
    </message>
    <message>
        <source>Replayed launch %1 of %2: its output varies from run to run</source>
        <translation>Start %1 von %2 wiederholt: Die Ausgabe schwankt von Lauf zu Lauf</translation>
    </message>
    <message>
        <source>Replayed launch %1 of %2: a different output, so it may have done other work</source>
        <translation>Start %1 von %2 wiederholt: eine andere Ausgabe, also vielleicht andere Arbeit</translation>
    </message>
    <message>
        <source>Launch %1 of %2 could not be replayed</source>
        <translation>Start %1 von %2 ließ sich nicht wiederholen</translation>
    </message>
    <message>
        <source>%1 registers</source>
        <translation>%1 Register</translation>
    </message>
    <message>
        <source>no spills</source>
        <translation>keine Spills</translation>
    </message>
    <message>
        <source>%1 spilled</source>
        <translation>%1 Spills</translation>
    </message>
    <message>
        <source>theoretical occupancy %1 (limit: %2)</source>
        <translation>theoretische Belegung %1 (Grenze: %2)</translation>
    </message>
    <message>
        <source>Analyse This Kernel…</source>
        <translation>Diesen Kernel analysieren…</translation>
    </message>
    <message>
        <source>Its lines have no device time yet.</source>
        <translation>Seine Zeilen haben noch keine Gerätezeit.</translation>
    </message>
    <message>
        <source>It cannot be analysed, as %1.</source>
        <translation>Er lässt sich nicht analysieren: %1.</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>wartet auf %1</translation>
    </message>
    <message>
        <source>and %1</source>
        <translation>und %1</translation>
    </message>
    <message>
        <source>This line waits %1 for a value that %2 asked for.</source>
        <translation>Diese Zeile wartet %1 auf einen Wert, den %2 angefordert hat.</translation>
    </message>
    <message>
        <source>%1 is spent on %2, waiting for this line.</source>
        <translation>%2 wartet %1 auf diese Zeile.</translation>
    </message>
    <message>
        <source>delays %1 by %2</source>
        <translation>verzögert %1 um %2</translation>
    </message>
    <message>
        <source>delays %1 lines by %2</source>
        <translation>verzögert %1 Zeilen um %2</translation>
    </message>
    <message>
        <source>Times by clocks in the kernel have no stall reasons.</source>
        <translation>Zeiten nach Uhren im Kernel haben keine Wartegründe.</translation>
    </message>
    <message>
        <source>A launch of %1 took %2, but its replay %3. The shares of its lines hold only if both runs did the same work.</source>
        <translation>Ein Start von %1 dauerte %2, seine Wiederholung aber %3. Die Anteile seiner Zeilen gelten nur, wenn beide Läufe dieselbe Arbeit taten.</translation>
    </message>
    <message>
        <source>Time With That Size</source>
        <translation>Zeit mit dieser Größe</translation>
    </message>
    <message>
        <source>The share of the kernel&apos;s time in launches of this work size. The others may take other paths.</source>
        <translation>Der Anteil der Kernel-Zeit in Starts dieser Arbeitsgröße. Die übrigen können andere Wege nehmen.</translation>
    </message>
    <message>
        <source>No kernel was analysed. The program launched none that was wanted, or was stopped first.</source>
        <translation>Kein Kernel wurde analysiert. Das Programm startete keinen der gewünschten oder wurde vorher beendet.</translation>
    </message>
    <message>
        <source>The kernels read clocks, which can make short loops many times slower. Their times include that. kernel-analysis measures without it, and says how much clocks add.</source>
        <translation>Die Kernel lasen Uhren, was kurze Schleifen um ein Vielfaches verlangsamen kann. Ihre Zeiten enthalten das. kernel-analysis misst ohne Uhren und nennt deren Aufwand.</translation>
    </message>
    <message>
        <source>By clocks, the first lines of %1 have %2 of its time. If they do little, new work-groups were waiting there for older ones, and its early lines are overstated.</source>
        <translation>Laut Uhren haben die ersten Zeilen von %1 %2 seiner Zeit. Wenn sie wenig tun, warteten dort neue Work-Groups auf ältere, und die frühen Zeilen sind überbewertet.</translation>
    </message>
    <message>
        <source>With one result, -pair needs -report roofline, or -report hotspots -group-by source-line.</source>
        <translation>Mit nur einem Ergebnis braucht -pair entweder -report roofline oder -report hotspots -group-by source-line.</translation>
    </message>
    <message>
        <source>Versions of a kernel are compared with one baseline.</source>
        <translation>Versionen eines Kernels werden mit nur einer Referenz verglichen.</translation>
    </message>
    <message>
        <source>One kernel is only in A, and one only in B. If it was renamed, add -pair %1</source>
        <translation>Ein Kernel ist nur in A, einer nur in B. Falls er umbenannt wurde, ergänzen Sie -pair %1</translation>
    </message>
    <message>
        <source>Options for -replay</source>
        <translation>Optionen für -replay</translation>
    </message>
    <message>
        <source>Run a captured launch again with changes, and time and check each variant.</source>
        <translation>Einen aufgezeichneten Start mit Änderungen wiederholen und jede Variante messen und prüfen.</translation>
    </message>
    <message>
        <source>Compare these two kernels, whatever their names.</source>
        <translation>Diese zwei Kernel vergleichen, gleich wie sie heißen.</translation>
    </message>
    <message>
        <source>Build this in place of the captured source.</source>
        <translation>Dies statt des aufgezeichneten Quelltexts bauen.</translation>
    </message>
    <message>
        <source>Try the usual local sizes, those given as 16x16,32x8, or a macro&apos;s values as A,B,C.</source>
        <translation>Die üblichen lokalen Größen probieren, die als 16x16,32x8 angegebenen oder Werte eines Makros wie A,B,C.</translation>
    </message>
    <message>
        <source>Launch the variants over this range, as 1024x256.</source>
        <translation>Die Varianten über diesen Bereich starten, etwa 1024x256.</translation>
    </message>
    <message>
        <source>Call floating-point output close up to this relative error, as 1e-5.</source>
        <translation>Gleitkomma-Ausgaben bis zu diesem relativen Fehler als nahe werten, etwa 1e-5.</translation>
    </message>
    <message>
        <source>Compare memory of no known type as this, and not as bytes.</source>
        <translation>Speicher unbekannten Typs als diesen Typ vergleichen, nicht als Bytes.</translation>
    </message>
    <message>
        <source>Give a variant up when one launch takes this long.</source>
        <translation>Eine Variante aufgeben, wenn ein Start so lange dauert.</translation>
    </message>
    <message>
        <source>Choose among several builds of the kernel.</source>
        <translation>Unter mehreren Builds des Kernels wählen.</translation>
    </message>
    <message>
        <source>Run the capture&apos;s code without asking, even if it is not yours.</source>
        <translation>Den Code der Aufzeichnung ohne Nachfrage ausführen, auch wenn sie nicht von Ihnen stammt.</translation>
    </message>
    <message>
        <source>Write the captured source there for editing, and run nothing.</source>
        <translation>Den aufgezeichneten Quelltext zum Bearbeiten dorthin schreiben und nichts ausführen.</translation>
    </message>
    <message>
        <source>Make a kernel analysis there of the only variant, or of the recommended one.</source>
        <translation>Dort eine Kernel-Analyse der einzigen oder der empfohlenen Variante anlegen.</translation>
    </message>
    <message>
        <source>-capture needs a whole number above 0, not &apos;%1&apos;.</source>
        <translation>-capture braucht eine ganze Zahl über 0, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>-write-source runs nothing, so it takes no variants.</source>
        <translation>-write-source führt nichts aus und nimmt daher keine Varianten an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists already, and may hold an edit. Name a new file.</source>
        <translation>&apos;%1&apos; existiert bereits und enthält womöglich eine Bearbeitung. Nennen Sie eine neue Datei.</translation>
    </message>
    <message>
        <source>Edit &apos;%1&apos;, and try it with -kernel-source.</source>
        <translation>Bearbeiten Sie &apos;%1&apos; und probieren Sie die Datei mit -kernel-source aus.</translation>
    </message>
    <message>
        <source>If you trust where it came from, pass -trust.</source>
        <translation>Wenn Sie ihrer Herkunft vertrauen, geben Sie -trust an.</translation>
    </message>
    <message>
        <source>Run it? (y: this once, a: always, n: no)</source>
        <translation>Ausführen? (y: dieses Mal, a: immer, n: nein)</translation>
    </message>
    <message>
        <source>Nothing was replayed.</source>
        <translation>Es wurde nichts wiederholt.</translation>
    </message>
    <message>
        <source>No variant was saved, as none is recommended. To save one anyway, replay it alone.</source>
        <translation>Keine Variante wurde gespeichert, da keine empfohlen wird. Um dennoch eine zu speichern, wiederholen Sie nur diese.</translation>
    </message>
    <message>
        <source>The variant was not saved, as it failed.</source>
        <translation>Die Variante wurde nicht gespeichert, da sie fehlschlug.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not empty. Name a new folder for the variant.</source>
        <translation>&apos;%1&apos; ist nicht leer. Nennen Sie einen neuen Ordner für die Variante.</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>Wird wiederholt</translation>
    </message>
    <message>
        <source>These are the variants that had ended.</source>
        <translation>Dies sind die Varianten, die schon beendet waren.</translation>
    </message>
    <message>
        <source>Replayed on %1.</source>
        <translation>Wiederholt auf %1.</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Wird analysiert</translation>
    </message>
    <message>
        <source>The result of %1 is in &apos;%2&apos;.</source>
        <translation>Das Ergebnis von %1 liegt in &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>%1 does not trace kernels, so it has no knob &apos;%2&apos;. kernel-analysis does.</source>
        <translation>%1 verfolgt keine Kernel und hat daher keine Einstellung &apos;%2&apos;. kernel-analysis hat sie.</translation>
    </message>
    <message>
        <source>Two Kernels of This Result</source>
        <translation>Zwei Kernel dieses Ergebnisses</translation>
    </message>
    <message>
        <source>Try a change</source>
        <translation>Änderung testen</translation>
    </message>
    <message>
        <source>edit %1</source>
        <translation>Bearbeitung %1</translation>
    </message>
    <message>
        <source>Analyse a Kernel</source>
        <translation>Kernel analysieren</translation>
    </message>
    <message>
        <source>%1 (capture %2)</source>
        <translation>%1 (Aufzeichnung %2)</translation>
    </message>
    <message>
        <source>On %1: %2</source>
        <translation>Auf %1: %2</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>Makros</translation>
    </message>
    <message>
        <source>Values for -D. Each combination of several values is a variant.</source>
        <translation>Werte für -D. Bei mehreren Werten ist jede Kombination eine Variante.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Floating-point output is close up to this relative error, as 1e-5.</source>
        <translation>Gleitkomma-Ausgaben gelten bis zu diesem relativen Fehler als nahe, etwa 1e-5.</translation>
    </message>
    <message>
        <source>One or several, as 16x16,32x8. They may use macros, as TILExTILE.</source>
        <translation>Eine oder mehrere, etwa 16x16,32x8. Sie dürfen Makros nutzen, etwa TILExTILE.</translation>
    </message>
    <message>
        <source>Unknown types</source>
        <translation>Unbekannte Typen</translation>
    </message>
    <message>
        <source>Structures, and memory without a type, are compared as this.</source>
        <translation>Strukturen und Speicher ohne Typ werden als dieser Typ verglichen.</translation>
    </message>
    <message>
        <source>Give one if the edit needs another range, as 1024x1024/ROWS.</source>
        <translation>Geben Sie eine an, wenn die Bearbeitung einen anderen Bereich braucht, etwa 1024x1024/ROWS.</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>A variant is given up when one launch takes this many seconds.</source>
        <translation>Eine Variante wird aufgegeben, wenn ein Start so viele Sekunden dauert.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Sweep Local Sizes</source>
        <translation>Lokale Größen testen</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Compare With the Original</source>
        <translation>Mit Original vergleichen</translation>
    </message>
    <message>
        <source>Give other sizes and press Run, or sweep the local size.</source>
        <translation>Geben Sie andere Größen an und drücken Sie „Ausführen“, oder testen Sie die lokalen Größen durch.</translation>
    </message>
    <message>
        <source>Edit the kernel and press Run. The program does not run again.</source>
        <translation>Bearbeiten Sie den Kernel und drücken Sie „Ausführen“. Das Programm läuft nicht erneut.</translation>
    </message>
    <message>
        <source>Run it with each of the usual work-group sizes</source>
        <translation>Mit jeder der üblichen Work-Group-Größen ausführen</translation>
    </message>
    <message>
        <source>Save Source…</source>
        <translation>Quelltext speichern…</translation>
    </message>
    <message>
        <source>Put the chosen variant into the editor and the fields</source>
        <translation>Die gewählte Variante in den Editor und die Felder übernehmen</translation>
    </message>
    <message>
        <source>Analyse the chosen variant as a result of its own, and compare its lines</source>
        <translation>Die gewählte Variante als eigenes Ergebnis analysieren und ihre Zeilen vergleichen</translation>
    </message>
    <message>
        <source>OpenCL C</source>
        <translation>OpenCL C</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>Wird wiederholt…</translation>
    </message>
    <message>
        <source>Do you trust where it came from?</source>
        <translation>Vertrauen Sie ihrer Herkunft?</translation>
    </message>
    <message>
        <source>Do not ask again for this capture</source>
        <translation>Für diese Aufzeichnung nicht mehr fragen</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Analysing %1…</source>
        <translation>%1 wird analysiert…</translation>
    </message>
    <message>
        <source>its description of the launch is not valid</source>
        <translation>ihre Beschreibung des Starts ist ungültig</translation>
    </message>
    <message>
        <source>%1 is missing or has the wrong size</source>
        <translation>%1 fehlt oder hat die falsche Größe</translation>
    </message>
    <message>
        <source>its description of the launch cannot be read</source>
        <translation>ihre Beschreibung des Starts ist nicht lesbar</translation>
    </message>
    <message>
        <source>The launch was not captured, as %1.</source>
        <translation>Der Start wurde nicht aufgezeichnet: %1.</translation>
    </message>
    <message>
        <source>The capture in &apos;%1&apos; is damaged: %2.</source>
        <translation>Die Aufzeichnung in &apos;%1&apos; ist beschädigt: %2.</translation>
    </message>
    <message>
        <source>capture %1, global size %2</source>
        <translation>Aufzeichnung %1, globale Größe %2</translation>
    </message>
    <message>
        <source>allocation %1</source>
        <translation>Allokation %1</translation>
    </message>
    <message>
        <source>argument %1</source>
        <translation>Argument %1</translation>
    </message>
    <message>
        <source>This result has no captured launch to replay. A kernel analysis captures them: queuescope-cl -collect kernel-analysis -- APP</source>
        <translation>Dieses Ergebnis hat keinen aufgezeichneten Start zum Wiederholen. Eine Kernel-Analyse zeichnet Starts auf: queuescope-cl -collect kernel-analysis -- APP</translation>
    </message>
    <message>
        <source>No launch of &apos;%1&apos; was captured. The captured kernels are: %2. To capture another, collect with -knob computing-tasks-of-interest=NAME.</source>
        <translation>Kein Start von &apos;%1&apos; wurde aufgezeichnet. Aufgezeichnete Kernel: %2. Für einen anderen zeichnen Sie mit -knob computing-tasks-of-interest=NAME auf.</translation>
    </message>
    <message>
        <source>Choose one of the captures of &apos;%1&apos; with -capture NUMBER: %2.</source>
        <translation>Wählen Sie mit -capture NUMBER eine der Aufzeichnungen von &apos;%1&apos;: %2.</translation>
    </message>
    <message>
        <source>%1 was built from SPIR-V or a binary, as SYCL kernels are, so it has no source to edit and no macros. Its sizes can still be changed.</source>
        <translation>%1 wurde wie SYCL-Kernel aus SPIR-V oder Binärcode gebaut und hat daher weder bearbeitbaren Quelltext noch Makros. Seine Größen lassen sich dennoch ändern.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not give a size in whole numbers above 0. A size has the form 16x8, and may multiply and divide by swept macros, as in TILExTILE/2.</source>
        <translation>&apos;%1&apos; ergibt keine Größe in ganzen Zahlen über 0. Eine Größe hat die Form 16x8 und darf mit durchgetesteten Makros multiplizieren und dividieren, wie in TILExTILE/2.</translation>
    </message>
    <message>
        <source>The size &apos;%1&apos; needs as many dimensions as the launch&apos;s global size, %2.</source>
        <translation>Die Größe &apos;%1&apos; braucht so viele Dimensionen wie die globale Größe des Starts, %2.</translation>
    </message>
    <message>
        <source>Level Zero does not choose a local size by itself.</source>
        <translation>Level Zero wählt keine lokale Größe von selbst.</translation>
    </message>
    <message>
        <source>These sweeps multiply to as many as %1 variants, and the limit is %2. Sweep fewer things at once.</source>
        <translation>Diese Testreihen ergeben zusammen bis zu %1 Varianten, die Grenze ist %2. Testen Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>A sweep is local-size, local-size=16x16,32x8 or NAME=A,B,C, with no spaces or quotes in a value. &apos;%1&apos; is not.</source>
        <translation>Eine Testreihe ist local-size, local-size=16x16,32x8 oder NAME=A,B,C, ohne Leer- oder Anführungszeichen in einem Wert. &apos;%1&apos; ist keine.</translation>
    </message>
    <message>
        <source>%1 is swept twice.</source>
        <translation>%1 steht in zwei Testreihen.</translation>
    </message>
    <message>
        <source>Either name the local sizes, or let the sweep choose them.</source>
        <translation>Nennen Sie entweder die lokalen Größen, oder lassen Sie die Testreihe wählen.</translation>
    </message>
    <message>
        <source>A tolerance is a number from 0 to below 1, such as 1e-5, not &apos;%1&apos;.</source>
        <translation>Eine Toleranz ist eine Zahl von 0 bis unter 1, etwa 1e-5, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>A time-out is a number of seconds above 0, up to a million, not &apos;%1&apos;.</source>
        <translation>Ein Zeitlimit ist eine Sekundenzahl über 0 und bis zu einer Million, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is larger than the limit for a kernel&apos;s source, 4 MiB.</source>
        <translation>&apos;%1&apos; überschreitet die Grenze für den Quelltext eines Kernels, 4 MiB.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is empty or is not text. Save the kernel&apos;s source as UTF-8.</source>
        <translation>&apos;%1&apos; ist leer oder kein Text. Speichern Sie den Quelltext des Kernels als UTF-8.</translation>
    </message>
    <message>
        <source>The source defines %1 itself, on line %2, so a -D would not change it. Each variant changes that line instead.</source>
        <translation>Der Quelltext definiert %1 selbst, in Zeile %2, sodass ein -D nichts ändern würde. Jede Variante ändert stattdessen diese Zeile.</translation>
    </message>
    <message>
        <source>%1 is not in the source, so it changes the code only if an included file or an option uses it.</source>
        <translation>%1 steht nicht im Quelltext und ändert den Code daher nur, wenn eine eingebundene Datei oder eine Option es nutzt.</translation>
    </message>
    <message>
        <source>Cannot write to &apos;%1&apos;: %2.</source>
        <translation>In &apos;%1&apos; kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Even the unchanged launch of %1 cannot be replayed. %2</source>
        <translation>Selbst der unveränderte Start von %1 lässt sich nicht wiederholen. %2</translation>
    </message>
    <message>
        <source>The kernel has a reqd_work_group_size, so there is no other local size to try.</source>
        <translation>Der Kernel hat eine reqd_work_group_size, daher gibt es keine andere lokale Größe zu testen.</translation>
    </message>
    <message>
        <source>No other local size divides the global size.</source>
        <translation>Keine andere lokale Größe teilt die globale Größe.</translation>
    </message>
    <message>
        <source>It does not build: %1</source>
        <translation>Der Build schlägt fehl: %1</translation>
    </message>
    <message>
        <source>%1[%2] is %3, not %4; %5 of %6 values differ</source>
        <translation>%1[%2] ist %3 statt %4; %5 von %6 Werten weichen ab</translation>
    </message>
    <message>
        <source>Byte %2 of %1 is %3, not %4; %5 of %6 bytes differ</source>
        <translation>Byte %2 von %1 ist %3 statt %4; %5 von %6 Bytes weichen ab</translation>
    </message>
    <message>
        <source>, by a relative %1 at most</source>
        <translation>, relativ um höchstens %1</translation>
    </message>
    <message>
        <source>Unchanged replays differ by %1.</source>
        <translation>Unveränderte Wiederholungen weichen um %1 voneinander ab.</translation>
    </message>
    <message>
        <source>Unchanged replays differ there too, so it cannot be checked.</source>
        <translation>Auch unveränderte Wiederholungen weichen dort ab, daher lässt sich das nicht prüfen.</translation>
    </message>
    <message>
        <source>The local argument %1 was given %2 bytes.</source>
        <translation>Das lokale Argument %1 erhielt %2 Bytes.</translation>
    </message>
    <message>
        <source>%1 instead of %2, which is %3 times as fast</source>
        <translation>%1 statt %2, also %3-mal so schnell</translation>
    </message>
    <message>
        <source>%1 takes %2, but its output differs by a relative %3. If that is acceptable, set a tolerance of %4.</source>
        <translation>%1 braucht %2, aber die Ausgabe weicht relativ um %3 ab. Wenn das annehmbar ist, setzen Sie eine Toleranz von %4.</translation>
    </message>
    <message>
        <source>It failed. The note says why.</source>
        <translation>Sie ist fehlgeschlagen. Den Grund nennt der Hinweis.</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>It was left to the runtime.</source>
        <translation>Sie wurde der Runtime überlassen.</translation>
    </message>
    <message>
        <source>The median of its launches, after a warm-up.</source>
        <translation>Der Median ihrer Starts, nach dem Aufwärmen.</translation>
    </message>
    <message>
        <source>The middle half of its launches lie within this much.</source>
        <translation>Die mittlere Hälfte ihrer Starts liegt innerhalb dieser Spanne.</translation>
    </message>
    <message>
        <source>The unchanged replay&apos;s time over its own.</source>
        <translation>Die Zeit der unveränderten Wiederholung, geteilt durch ihre eigene.</translation>
    </message>
    <message>
        <source>How its memory compares with that of the captured launch.</source>
        <translation>Wie ihr Speicher zu dem des aufgezeichneten Starts passt.</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>It is right, and the fastest by more than the noise.</source>
        <translation>Sie ist korrekt und um mehr als das Rauschen die schnellste.</translation>
    </message>
    <message>
        <source>It requires the local size %1.</source>
        <translation>Sie erfordert die lokale Größe %1.</translation>
    </message>
    <message>
        <source>Use %1: it takes %2, and its output is the same.</source>
        <translation>Nehmen Sie %1: Diese Variante braucht %2, und ihre Ausgabe ist gleich.</translation>
    </message>
    <message>
        <source>Use %1: it takes %2, and its output is close.</source>
        <translation>Nehmen Sie %1: Diese Variante braucht %2, und ihre Ausgabe ist fast gleich.</translation>
    </message>
    <message>
        <source>Nothing is recommended, as the launch changes no memory, so no variant can be checked.</source>
        <translation>Es wird nichts empfohlen, da der Start keinen Speicher ändert und sich so keine Variante prüfen lässt.</translation>
    </message>
    <message>
        <source>Nothing is recommended, as the unchanged replay has no time to compare with.</source>
        <translation>Es wird nichts empfohlen, da die unveränderte Wiederholung keine Zeit zum Vergleich hat.</translation>
    </message>
    <message>
        <source>Nothing is recommended, as even the unchanged replay does not give the captured output.</source>
        <translation>Es wird nichts empfohlen, da selbst die unveränderte Wiederholung nicht die aufgezeichnete Ausgabe liefert.</translation>
    </message>
    <message>
        <source>Only the unchanged launch was replayed.</source>
        <translation>Nur der unveränderte Start wurde wiederholt.</translation>
    </message>
    <message>
        <source>Keep the original: no variant with the right output is faster by more than the noise.</source>
        <translation>Behalten Sie das Original: Keine Variante mit korrekter Ausgabe ist um mehr als das Rauschen schneller.</translation>
    </message>
    <message>
        <source>A replay runs the code in &apos;%1&apos; with your rights, and your settings do not list that capture as one of yours.</source>
        <translation>Eine Wiederholung führt den Code in &apos;%1&apos; mit Ihren Rechten aus, und Ihre Einstellungen führen diese Aufzeichnung nicht als Ihre eigene.</translation>
    </message>
    <message>
        <source>its process exited with status %1</source>
        <translation>ihr Prozess endete mit Status %1</translation>
    </message>
    <message>
        <source>the compiler crashed (%1)</source>
        <translation>der Compiler stürzte ab (%1)</translation>
    </message>
    <message>
        <source>it crashed (%1)</source>
        <translation>sie stürzte ab (%1)</translation>
    </message>
    <message>
        <source>a launch timed out after %1 s</source>
        <translation>ein Start überschritt das Zeitlimit von %1 s</translation>
    </message>
    <message>
        <source>the runtime timed out after %1 s</source>
        <translation>die Runtime überschritt das Zeitlimit von %1 s</translation>
    </message>
    <message>
        <source>line %1 of %2: %3</source>
        <translation>Zeile %1 von %2: %3</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Model accesses and branches for this many lanes</source>
        <translation>Zugriffe und Verzweigungen für so viele Lanes modellieren</translation>
    </message>
    <message>
        <source>Two runs and a replay: each kernel line&apos;s time, stalls and accesses.</source>
        <translation>Zwei Läufe und eine Wiederholung: Zeit, Wartegründe und Zugriffe jeder Kernel-Zeile.</translation>
    </message>
    <message>
        <source>%1f for %1</source>
        <translation>%1f statt %1</translation>
    </message>
    <message>
        <source>%1f for %1 in the macro %2</source>
        <translation>%1f statt %1 im Makro %2</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 statt %2</translation>
    </message>
    <message>
        <source>Accidental double precision</source>
        <translation>Ungewollt doppelte Genauigkeit</translation>
    </message>
    <message>
        <source>In %1, %2 of the floating-point operations are in double precision only because of constants, on %3.</source>
        <translation>In %1 laufen %2 der Gleitkommaoperationen nur wegen Konstanten in doppelter Genauigkeit, in %3.</translation>
    </message>
    <message>
        <source>On this device that is %1 times slower, and floats must be converted.</source>
        <translation>Auf diesem Gerät ist das %1-mal langsamer, und float-Werte müssen umgewandelt werden.</translation>
    </message>
    <message>
        <source>The model takes that to be %1 times slower, as on most such devices.</source>
        <translation>Das Modell setzt das als %1-mal langsamer an, wie auf den meisten solchen Geräten.</translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation>Schreiben Sie %1.</translation>
    </message>
    <message>
        <source>The build option -cl-single-precision-constant does that for every constant.</source>
        <translation>Die Build-Option -cl-single-precision-constant tut das für jede Konstante.</translation>
    </message>
    <message>
        <source>Declare %1. The spare column moves each row on by one bank.</source>
        <translation>Deklarieren Sie %1. Die zusätzliche Spalte verschiebt jede Zeile um eine Bank.</translation>
    </message>
    <message>
        <source>Give each row of the local_accessor %1 elements instead of %2. The spare one moves each row on by one bank.</source>
        <translation>Geben Sie jeder Zeile des local_accessor %1 statt %2 Elemente. Das zusätzliche verschiebt jede Zeile um eine Bank.</translation>
    </message>
    <message>
        <source>Give each row of %1 a spare element: index it as [row * %2 + column] instead of [row * %3 + column], and make room for that.</source>
        <translation>Geben Sie jeder Zeile von %1 ein zusätzliches Element: Indizieren Sie mit [row * %2 + column] statt [row * %3 + column], und schaffen Sie Platz dafür.</translation>
    </message>
    <message>
        <source>Let neighbouring work items use neighbouring elements of %1, for instance with an array for each field.</source>
        <translation>Lassen Sie benachbarte Work-Items benachbarte Elemente von %1 nutzen, etwa mit einem Array je Feld.</translation>
    </message>
    <message>
        <source>Let neighbouring work items use neighbouring elements of %1. In a reduction, halve the step each round, and let each work item i below the step add element i + step to element i.</source>
        <translation>Lassen Sie benachbarte Work-Items benachbarte Elemente von %1 nutzen. Halbieren Sie in einer Reduktion die Schrittweite step in jeder Runde, und lassen Sie jedes Work-Item i unterhalb von step das Element i + step zum Element i addieren.</translation>
    </message>
    <message>
        <source>In %1, the model finds %2-way bank conflicts for %3. Neighbouring work items are most often %4 apart, and the banks repeat every 128 bytes.</source>
        <translation>In %1 findet das Modell %2-fache Bankkonflikte. Betroffen: %3. Benachbarte Work-Items liegen meist %4 auseinander, und die Bänke wiederholen sich alle 128 Bytes.</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>Bankkonflikte</translation>
    </message>
    <message>
        <source>Combine the values in a private variable first, or give the work-group several copies of %1, chosen by the local id, and add those up at the end.</source>
        <translation>Fassen Sie die Werte zuerst in einer privaten Variablen zusammen, oder geben Sie der Work-Group mehrere Kopien von %1, gewählt nach der lokalen ID, und addieren Sie diese am Ende.</translation>
    </message>
    <message>
        <source>Give each work-group its own copy of %1 in %2, and make the atomics there. After a barrier, add each element to the global one once.</source>
        <translation>Geben Sie jeder Work-Group eine eigene Kopie von %1 in %2, und führen Sie die Atomics dort aus. Addieren Sie nach einer Barriere jedes Element einmal zum globalen.</translation>
    </message>
    <message>
        <source>a local_accessor</source>
        <translation>einem local_accessor</translation>
    </message>
    <message>
        <source>a __local array</source>
        <translation>einem __local-Array</translation>
    </message>
    <message>
        <source>Combine the work-group&apos;s values first, with %1, and let one work item make the atomic on %2.</source>
        <translation>Fassen Sie zuerst die Werte der Work-Group mit %1 zusammen, und lassen Sie ein Work-Item die atomare Operation auf %2 ausführen.</translation>
    </message>
    <message>
        <source>a reduction in local memory</source>
        <translation>einer Reduktion im lokalen Speicher</translation>
    </message>
    <message>
        <source>In %1, a work-group makes %2 atomics for each address that it uses, at %3. By the model, %4 lanes of a SIMD group meet at the busiest one, and take turns.</source>
        <translation>In %1 führt eine Work-Group %2 Atomics je genutzter Adresse aus. Betroffen: %3. Laut Modell treffen sich %4 Lanes einer SIMD-Gruppe an der meistgenutzten Adresse und kommen nacheinander dran.</translation>
    </message>
    <message>
        <source>Contended atomics</source>
        <translation>Konkurrierende Atomics</translation>
    </message>
    <message>
        <source>The condition depends on the work item&apos;s id. Renumber the work so that each %1 neighbouring work items go the same way: test id &lt; count rather than a remainder or a bit of the id.</source>
        <translation>Die Bedingung hängt von der ID des Work-Items ab. Nummerieren Sie die Arbeit so um, dass je %1 benachbarte Work-Items denselben Weg nehmen: Prüfen Sie id &lt; count statt eines Rests oder eines Bits der ID.</translation>
    </message>
    <message>
        <source>A SIMD group loops until its last work item is done. Sort the work by its number of rounds, or let a work item that is done take the next piece inside the same loop. The estimate leaves out the cost of that.</source>
        <translation>Eine SIMD-Gruppe bleibt in der Schleife, bis ihr letztes Work-Item fertig ist. Sortieren Sie die Arbeit nach ihrer Rundenzahl, oder lassen Sie ein fertiges Work-Item in derselben Schleife das nächste Stück übernehmen. Die Schätzung lässt die Kosten dafür außer Acht.</translation>
    </message>
    <message>
        <source>A SIMD group runs both sides. Sort or split the work by that condition, so that each %1 neighbouring work items go the same way, and move what both sides do out of the branch. The estimate leaves out the cost of sorting.</source>
        <translation>Eine SIMD-Gruppe führt beide Zweige aus. Sortieren oder teilen Sie die Arbeit nach dieser Bedingung, sodass je %1 benachbarte Work-Items denselben Weg nehmen, und ziehen Sie aus der Verzweigung heraus, was beide Zweige tun. Die Schätzung lässt die Kosten des Sortierens außer Acht.</translation>
    </message>
    <message>
        <source>In %1, the lanes of a SIMD group go different ways at %2. By the model, that leaves lanes idle for %3 of the kernel&apos;s steps.</source>
        <translation>In %1 nehmen die Lanes einer SIMD-Gruppe verschiedene Wege. Betroffen: %2. Laut Modell bleiben dadurch Lanes in %3 der Schritte des Kernels untätig.</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>Try an nd_range with a local range of {%1}.</source>
        <translation>Probieren Sie eine nd_range mit dem lokalen Bereich {%1}.</translation>
    </message>
    <message>
        <source>Try a work-group size of %1.</source>
        <translation>Probieren Sie die Work-Group-Größe %1.</translation>
    </message>
    <message>
        <source>Round the global size up to a multiple of that, and let the extra work items return.</source>
        <translation>Runden Sie die globale Größe auf ein Vielfaches davon auf, und lassen Sie die überzähligen Work-Items zurückkehren.</translation>
    </message>
    <message>
        <source>The kernel uses local memory, so its tiles and their loops must grow to match.</source>
        <translation>Der Kernel nutzt lokalen Speicher, daher müssen seine Kacheln und deren Schleifen mitwachsen.</translation>
    </message>
    <message>
        <source>This is for a GPU with %1 lanes, where by the model %2 could run %3 times as fast.</source>
        <translation>Das gilt für eine GPU mit %1 Lanes, auf der %2 laut Modell %3-mal so schnell laufen könnte.</translation>
    </message>
    <message>
        <source>With the change, %1 could run about %2 times as fast.</source>
        <translation>Mit der Änderung könnte %1 etwa %2-mal so schnell laufen.</translation>
    </message>
    <message>
        <source>the branch</source>
        <translation>die Verzweigung</translation>
    </message>
    <message>
        <source>the loop</source>
        <translation>die Schleife</translation>
    </message>
    <message>
        <source>the write</source>
        <translation>der Schreibzugriff</translation>
    </message>
    <message>
        <source>the atomic</source>
        <translation>die atomare Operation</translation>
    </message>
    <message>
        <source>the read</source>
        <translation>der Lesezugriff</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>that array</source>
        <translation>diesem Array</translation>
    </message>
    <message>
        <source>%1 runs in work-groups of %2.</source>
        <translation>%1 läuft in Work-Groups der Größe %2.</translation>
    </message>
    <message>
        <source>They fill %1 of the lanes in SIMD groups of %2.</source>
        <translation>Sie füllen %1 der Lanes in SIMD-Gruppen der Breite %2.</translation>
    </message>
    <message>
        <source>A core holds only so many work-groups, and these leave most of its threads unused.</source>
        <translation>Ein Kern fasst nur eine begrenzte Zahl von Work-Groups, und diese lassen die meisten seiner Threads ungenutzt.</translation>
    </message>
    <message>
        <source>By the model, starting so many takes %1 of its time.</source>
        <translation>Laut Modell kostet es %1 seiner Zeit, so viele zu starten.</translation>
    </message>
    <message>
        <source>Poor work-group size</source>
        <translation>Ungünstige Work-Group-Größe</translation>
    </message>
    <message>
        <source>sines and cosines are off by up to 5e-7 between -π and π, and by more beyond</source>
        <translation>Sinus und Kosinus weichen zwischen -π und π um bis zu 5e-7 ab, außerhalb um mehr</translation>
    </message>
    <message>
        <source>logarithms are off by up to 4e-7 near 1, and by 3 ulp elsewhere</source>
        <translation>Logarithmen weichen nahe 1 um bis zu 4e-7 ab, sonst um 3 ulp</translation>
    </message>
    <message>
        <source>exponentials lose about 1 ulp for each unit of their argument</source>
        <translation>Exponentialfunktionen verlieren etwa 1 ulp je Einheit ihres Arguments</translation>
    </message>
    <message>
        <source>powers lose digits as the exponent grows, and need a base that is not negative</source>
        <translation>Potenzen verlieren mit wachsendem Exponenten Stellen und brauchen eine nicht negative Basis</translation>
    </message>
    <message>
        <source>roots and quotients are off by up to 2 ulp</source>
        <translation>Wurzeln und Quotienten weichen um bis zu 2 ulp ab</translation>
    </message>
    <message>
        <source>Costly built-ins</source>
        <translation>Teure eingebaute Funktionen</translation>
    </message>
    <message>
        <source>In %1, about %2 of the time goes into the full accuracy of %3, by modelled instructions.</source>
        <translation>In %1 entfallen laut den modellierten Befehlen etwa %2 der Zeit auf die volle Genauigkeit von %3.</translation>
    </message>
    <message>
        <source>If less accuracy will do, use %1. That accuracy is the vendor&apos;s choice. On NVIDIA&apos;s GPUs, %2.</source>
        <translation>Wenn weniger Genauigkeit reicht, nehmen Sie %1. Diese Genauigkeit bestimmt der Hersteller. Auf GPUs von NVIDIA gilt: %2.</translation>
    </message>
    <message>
        <source>Let the work-group copy what it needs of %1, which is %2, into %3. Wait at a barrier, and then read from there.</source>
        <translation>Lassen Sie die Work-Group das, was sie von %1 braucht, nämlich %2, in %3 ablegen. Warten Sie an einer Barriere und lesen Sie dann von dort.</translation>
    </message>
    <message>
        <source>Tile the loop. Give each array %2 of %3. In each round, let every work item copy one element of %1 there. Wait at a barrier, run that part of the loop from the tiles, and wait at another.</source>
        <translation>Teilen Sie die Schleife in Kacheln. Geben Sie jedem Array Platz in %2 der Größe %3. Lassen Sie in jeder Runde jedes Work-Item ein Element von %1 dorthin kopieren. Warten Sie an einer Barriere, führen Sie diesen Teil der Schleife aus den Kacheln aus, und warten Sie an einer weiteren.</translation>
    </message>
    <message>
        <source>In %1, a traced work-group reads each element %2 times from global memory, at %3.</source>
        <translation>In %1 liest eine verfolgte Work-Group jedes Element %2-mal aus dem globalen Speicher. Betroffen: %3.</translation>
    </message>
    <message>
        <source>Data read again</source>
        <translation>Mehrfach gelesene Daten</translation>
    </message>
    <message>
        <source>In %1, a traced work item updates the same global element %2 times, at %3.</source>
        <translation>In %1 aktualisiert ein verfolgtes Work-Item dasselbe globale Element %2-mal. Betroffen: %3.</translation>
    </message>
    <message>
        <source>Keep that value in a private variable, and write it to %1 once, after the loop.</source>
        <translation>Halten Sie diesen Wert in einer privaten Variablen und speichern Sie ihn nach der Schleife einmal in %1.</translation>
    </message>
    <message>
        <source>Keep fewer values alive at once: unroll less, or split the kernel in two.</source>
        <translation>Halten Sie weniger Werte zugleich vor: Entrollen Sie weniger oder teilen Sie den Kernel in zwei.</translation>
    </message>
    <message>
        <source>Keep fewer values alive at once: work through %1 in parts, or unroll less.</source>
        <translation>Halten Sie weniger Werte zugleich vor: Arbeiten Sie %1 in Teilen ab oder entrollen Sie weniger.</translation>
    </message>
    <message>
        <source>Or allow more registers, with the build option -cl-nv-maxrregcount=255.</source>
        <translation>Oder erlauben Sie mehr Register, mit der Build-Option -cl-nv-maxrregcount=255.</translation>
    </message>
    <message>
        <source>%1 gives each work item twice the registers.</source>
        <translation>%1 gibt jedem Work-Item doppelt so viele Register.</translation>
    </message>
    <message>
        <source>Where the GPU has it, the build option %1 doubles the registers.</source>
        <translation>Wo die GPU es unterstützt, verdoppelt die Build-Option %1 die Register.</translation>
    </message>
    <message>
        <source>Register spills</source>
        <translation>Register-Spills</translation>
    </message>
    <message>
        <source>The compiler spills %1 for each thread of %2, which has %3 registers.</source>
        <translation>Der Compiler lagert %1 je Thread von %2 aus, der %3 Register hat.</translation>
    </message>
    <message>
        <source>The compiler keeps private data of %1 in memory.</source>
        <translation>Der Compiler hält private Daten von %1 im Speicher.</translation>
    </message>
    <message>
        <source>Registers cannot be indexed. Index %1 only with constants, for instance by unrolling the loops, or move it to local memory.</source>
        <translation>Register lassen sich nicht indizieren. Indizieren Sie %1 nur mit Konstanten, etwa durch Entrollen der Schleifen, oder verlegen Sie es in den lokalen Speicher.</translation>
    </message>
    <message>
        <source>a private array</source>
        <translation>ein privates Array</translation>
    </message>
    <message>
        <source>That makes %1 of its accesses beyond the core, by its samples.</source>
        <translation>Das macht laut seinen Stichproben %1 seiner Zugriffe außerhalb des Kerns aus.</translation>
    </message>
    <message>
        <source>a local_accessor of %1 x %1</source>
        <translation>einem local_accessor der Größe %1 x %1</translation>
    </message>
    <message>
        <source>a __local array tile[%1][%1]</source>
        <translation>einem __local-Array tile[%1][%1]</translation>
    </message>
    <message>
        <source>This is a transpose, so stage a tile in local memory. With work-groups of %1 x %1, copy rows into %2, wait at a barrier, and take the tile&apos;s columns out. Then %3 is used along its rows too. The estimate supposes a tile without bank conflicts, so analyse it again.</source>
        <translation>Das ist eine Transposition; puffern Sie daher eine Kachel im lokalen Speicher. Legen Sie mit Work-Groups von %1 x %1 Zeilen in %2 ab, warten Sie an einer Barriere und entnehmen Sie die Spalten der Kachel. Dann folgen auch die Zugriffe in %3 den Zeilen. Die Schätzung setzt eine Kachel ohne Bankkonflikte voraus; analysieren Sie daher erneut.</translation>
    </message>
    <message>
        <source>Each work item walks its own stretch of %1. Let %2 neighbouring work items share a stretch, in steps of %2 elements, and combine their results in local memory.</source>
        <translation>Jedes Work-Item durchläuft seinen eigenen Abschnitt von %1. Lassen Sie %2 benachbarte Work-Items einen Abschnitt gemeinsam bearbeiten, wobei jedes nur jedes %2. Element nimmt, und fassen Sie ihre Ergebnisse im lokalen Speicher zusammen.</translation>
    </message>
    <message>
        <source>The data in %1 is laid out as an array of structures of %2. Keep each field in an array of its own, so that neighbouring work items use neighbouring elements.</source>
        <translation>Die Daten in %1 liegen als Array von Strukturen zu je %2 vor. Halten Sie jedes Feld in einem eigenen Array, sodass benachbarte Work-Items benachbarte Elemente nutzen.</translation>
    </message>
    <message>
        <source>Neighbouring work items go down a column of %1. Let them go along a row, or store it transposed.</source>
        <translation>Benachbarte Work-Items laufen eine Spalte von %1 hinab. Lassen Sie sie eine Zeile entlanglaufen, oder speichern Sie das Array transponiert.</translation>
    </message>
    <message>
        <source>In %1, the modelled access efficiency is %2 for %3.</source>
        <translation>In %1 beträgt die modellierte Zugriffseffizienz %2. Betroffen: %3.</translation>
    </message>
    <message>
        <source>A work-group of %1 is too narrow to use whole sectors.</source>
        <translation>Eine Work-Group der Größe %1 ist zu schmal, um ganze Sektoren zu nutzen.</translation>
    </message>
    <message>
        <source>Neighbouring work items are %1 apart, and use %2 each.</source>
        <translation>Benachbarte Work-Items liegen %1 auseinander und nutzen je %2.</translation>
    </message>
    <message>
        <source>Uncoalesced access</source>
        <translation>Nicht gebündelter Zugriff</translation>
    </message>
    <message>
        <source>Collect with the analysis type kernel-analysis. It tells what limits that kernel, line by line, and what to change.</source>
        <translation>Zeichnen Sie mit dem Analysetyp kernel-analysis auf. Er zeigt Zeile für Zeile, was diesen Kernel begrenzt und was zu ändern ist.</translation>
    </message>
    <message>
        <source>The roofs of %1 were measured on a busy machine and may be too low. The analysis type roofline measures them again.</source>
        <translation>Die Obergrenzen von %1 wurden auf einem ausgelasteten Rechner gemessen und sind womöglich zu niedrig. Der Analysetyp roofline misst sie neu.</translation>
    </message>
    <message>
        <source>for a GPU with %1 lanes</source>
        <translation>für eine GPU mit %1 Lanes</translation>
    </message>
    <message>
        <source>It is not known for this kernel.</source>
        <translation>Für diesen Kernel nicht bekannt.</translation>
    </message>
    <message>
        <source>Share of the waits for global memory, by the line that asks</source>
        <translation>Anteil am Warten auf globalen Speicher, nach anfordernder Zeile</translation>
    </message>
    <message>
        <source>Share of the bytes of global memory</source>
        <translation>Anteil an den Bytes des globalen Speichers</translation>
    </message>
    <message>
        <source>Share of the sectors that it touches</source>
        <translation>Anteil an den berührten Sektoren</translation>
    </message>
    <message>
        <source>Share of the time spent computing</source>
        <translation>Anteil an der Rechenzeit</translation>
    </message>
    <message>
        <source>Share of the atomics</source>
        <translation>Anteil an den Atomics</translation>
    </message>
    <message>
        <source>Share of the idle lanes, by the branch that idles them</source>
        <translation>Anteil an den untätigen Lanes, nach verursachender Verzweigung</translation>
    </message>
    <message>
        <source>Share of the accesses to private memory</source>
        <translation>Anteil an den Zugriffen auf privaten Speicher</translation>
    </message>
    <message>
        <source>Share of the passes over local memory</source>
        <translation>Anteil an den Durchgängen über lokalen Speicher</translation>
    </message>
    <message>
        <source>Share of the bytes of local memory</source>
        <translation>Anteil an den Bytes des lokalen Speichers</translation>
    </message>
    <message>
        <source>Share of the barriers that are passed</source>
        <translation>Anteil an den passierten Barrieren</translation>
    </message>
    <message>
        <source>Share of the time</source>
        <translation>Anteil an der Zeit</translation>
    </message>
    <message>
        <source>Share of the operations and accesses</source>
        <translation>Anteil an den Operationen und Zugriffen</translation>
    </message>
    <message>
        <source>This is about the work size %1, which has %2 of the kernel&apos;s time.</source>
        <translation>Dies betrifft die Arbeitsgröße %1, auf die %2 der Zeit des Kernels entfallen.</translation>
    </message>
    <message>
        <source>The replayed launch had another work size, %1.</source>
        <translation>Der wiederholte Start hatte eine andere Arbeitsgröße, %1.</translation>
    </message>
    <message>
        <source>The replay gave a different output, so it may have done other work.</source>
        <translation>Die Wiederholung lieferte eine andere Ausgabe und tat daher vielleicht andere Arbeit.</translation>
    </message>
    <message>
        <source>The device&apos;s counters show its memory at %1 of the peak.</source>
        <translation>Die Zähler des Geräts zeigen seinen Speicher bei %1 des Spitzenwerts.</translation>
    </message>
    <message>
        <source>It waits for global memory for %1 of its time.</source>
        <translation>Er wartet %1 seiner Zeit auf globalen Speicher.</translation>
    </message>
    <message>
        <source>Its accesses are not coalesced: it needs only %1 of the sectors that it touches.</source>
        <translation>Seine Zugriffe sind nicht gebündelt: Er braucht nur %1 der Sektoren, die er berührt.</translation>
    </message>
    <message>
        <source>Bank conflicts make an access take %1 passes.</source>
        <translation>Durch Bankkonflikte braucht ein Zugriff %1 Durchgänge.</translation>
    </message>
    <message>
        <source>%1 lanes of a SIMD group meet at one address.</source>
        <translation>%1 Lanes einer SIMD-Gruppe treffen sich an einer Adresse.</translation>
    </message>
    <message>
        <source>It runs at %1 of the peak for integers.</source>
        <translation>Er läuft mit %1 des Spitzenwerts für Ganzzahlen.</translation>
    </message>
    <message>
        <source>It runs at %1 of the FP32 peak.</source>
        <translation>Er läuft mit %1 des FP32-Spitzenwerts.</translation>
    </message>
    <message>
        <source>It runs at %1 of the FP64 peak.</source>
        <translation>Er läuft mit %1 des FP64-Spitzenwerts.</translation>
    </message>
    <message>
        <source>Its traffic is at %1 of local memory&apos;s peak.</source>
        <translation>Sein Datenverkehr liegt bei %1 des Spitzenwerts des lokalen Speichers.</translation>
    </message>
    <message>
        <source>Its work-groups are so small that they fill only %1 of the lanes that they occupy.</source>
        <translation>Seine Work-Groups sind so klein, dass sie nur %1 der belegten Lanes füllen.</translation>
    </message>
    <message>
        <source>Its work size can start only %1 of the device&apos;s threads.</source>
        <translation>Seine Arbeitsgröße kann nur %1 der Threads des Geräts starten.</translation>
    </message>
    <message>
        <source>A launch takes only %1, which is little more than a GPU needs to start and to finish one.</source>
        <translation>Ein Start dauert nur %1, kaum mehr, als eine GPU braucht, um einen zu beginnen und abzuschließen.</translation>
    </message>
    <message>
        <source>It waits for memory for %1 of its time, and has %2 of its time on lines with atomics.</source>
        <translation>Er wartet %1 seiner Zeit auf Speicher und verbringt %2 seiner Zeit in Zeilen mit Atomics.</translation>
    </message>
    <message>
        <source>It waits for memory for %1 of its time, and %2 of its accesses are atomic.</source>
        <translation>Er wartet %1 seiner Zeit auf Speicher, und %2 seiner Zugriffe sind atomar.</translation>
    </message>
    <message>
        <source>It waits for memory for %1 of its time, and %2 of its loads and stores are for spilled registers or private arrays.</source>
        <translation>Er wartet %1 seiner Zeit auf Speicher, und %2 seiner Lese- und Schreibzugriffe gelten ausgelagerten Registern oder privaten Arrays.</translation>
    </message>
    <message>
        <source>It waits for global memory for %1 of its time. Its real traffic is not known, so that may be for bandwidth or for latency.</source>
        <translation>Er wartet %1 seiner Zeit auf globalen Speicher. Sein tatsächlicher Datenverkehr ist unbekannt, daher kann das an Bandbreite oder Latenz liegen.</translation>
    </message>
    <message>
        <source>It waits for global memory for %1 of its time, although its traffic is at only %2 of the peak.</source>
        <translation>Er wartet %1 seiner Zeit auf globalen Speicher, obwohl sein Datenverkehr nur bei %2 des Spitzenwerts liegt.</translation>
    </message>
    <message>
        <source>Its work items compute, or wait for their turn, for %1 of its time.</source>
        <translation>In %1 seiner Zeit rechnen seine Work-Items oder warten, bis sie an der Reihe sind.</translation>
    </message>
    <message>
        <source>The cores issue instructions for %1 of its time.</source>
        <translation>Die Kerne geben in %1 seiner Zeit Befehle aus.</translation>
    </message>
    <message>
        <source>But branches leave only %1 of the lanes active.</source>
        <translation>Verzweigungen lassen aber nur %1 der Lanes aktiv.</translation>
    </message>
    <message>
        <source>The rest goes to built-ins, to other instructions or to waiting for results.</source>
        <translation>Der Rest entfällt auf eingebaute Funktionen, andere Befehle oder das Warten auf Ergebnisse.</translation>
    </message>
    <message>
        <source>Its work items wait at barriers for %1 of its time.</source>
        <translation>Seine Work-Items warten %1 seiner Zeit an Barrieren.</translation>
    </message>
    <message>
        <source>It waits for constant memory for %1 of its time.</source>
        <translation>Er wartet %1 seiner Zeit auf Konstantenspeicher.</translation>
    </message>
    <message>
        <source>It waits for local memory for %1 of its time.</source>
        <translation>Er wartet %1 seiner Zeit auf lokalen Speicher.</translation>
    </message>
    <message>
        <source>It has %1 of its time on lines with atomics.</source>
        <translation>Er verbringt %1 seiner Zeit in Zeilen mit Atomics.</translation>
    </message>
    <message>
        <source>Branches leave only %1 of the lanes active.</source>
        <translation>Verzweigungen lassen nur %1 der Lanes aktiv.</translation>
    </message>
    <message>
        <source>It is near no roof, and %1 of its accesses are atomic.</source>
        <translation>Er ist keiner Obergrenze nahe, und %1 seiner Zugriffe sind atomar.</translation>
    </message>
    <message>
        <source>Its rates are not known.</source>
        <translation>Seine Raten sind nicht bekannt.</translation>
    </message>
    <message>
        <source>It reaches only %1 of its nearest roof.</source>
        <translation>Er erreicht nur %1 seiner nächsten Obergrenze.</translation>
    </message>
    <message>
        <source>It spills %1, which may matter.</source>
        <translation>Er lagert %1 aus, was eine Rolle spielen kann.</translation>
    </message>
    <message>
        <source>This device gave no stall reasons, which would tell what it waits for.</source>
        <translation>Dieses Gerät lieferte keine Wartegründe, die zeigen würden, worauf er wartet.</translation>
    </message>
    <message>
        <source>Collect with kernel-analysis to learn more.</source>
        <translation>Zeichnen Sie mit kernel-analysis auf, um mehr zu erfahren.</translation>
    </message>
    <message>
        <source>A CPU gives no stall reasons, and the figures that are modelled for a GPU do not explain its time.</source>
        <translation>Eine CPU liefert keine Wartegründe, und die für eine GPU modellierten Werte erklären seine Zeit nicht.</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>Speicherbandbreite</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Too few work items</source>
        <translation>Zu wenige Work-Items</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nicht bekannt</translation>
    </message>
    <message>
        <source>%1 is limited by memory bandwidth.</source>
        <translation>%1 ist durch die Speicherbandbreite begrenzt.</translation>
    </message>
    <message>
        <source>%1 is limited by latency.</source>
        <translation>%1 ist durch Latenz begrenzt.</translation>
    </message>
    <message>
        <source>%1 is limited by arithmetic.</source>
        <translation>%1 ist durch Arithmetik begrenzt.</translation>
    </message>
    <message>
        <source>%1 is limited by atomics.</source>
        <translation>%1 ist durch Atomics begrenzt.</translation>
    </message>
    <message>
        <source>%1 is limited by divergence.</source>
        <translation>%1 ist durch Divergenz begrenzt.</translation>
    </message>
    <message>
        <source>%1 is limited by spills.</source>
        <translation>%1 ist durch Spills begrenzt.</translation>
    </message>
    <message>
        <source>%1 has too few work items.</source>
        <translation>%1 hat zu wenige Work-Items.</translation>
    </message>
    <message>
        <source>%1 is limited by local memory.</source>
        <translation>%1 ist durch den lokalen Speicher begrenzt.</translation>
    </message>
    <message>
        <source>%1 is limited by barriers.</source>
        <translation>%1 ist durch Barrieren begrenzt.</translation>
    </message>
    <message>
        <source>What limits %1 is not known.</source>
        <translation>Was %1 begrenzt, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Its rate, as a share of the most that a benchmark reached on this device.</source>
        <translation>Seine Rate, als Anteil am Höchstwert, den ein Benchmark auf diesem Gerät erreichte.</translation>
    </message>
    <message>
        <source>The share of its work items&apos; time, in the replay of one launch.</source>
        <translation>Der Anteil an der Zeit seiner Work-Items, in der Wiederholung eines Starts.</translation>
    </message>
    <message>
        <source>Global memory&apos;s roof</source>
        <translation>Obergrenze des globalen Speichers</translation>
    </message>
    <message>
        <source>Its traffic, as a share of the most that global memory gave a benchmark. Caches may serve a part.</source>
        <translation>Sein Datenverkehr, als Anteil am Höchstwert, den der globale Speicher einem Benchmark lieferte. Caches können einen Teil bedienen.</translation>
    </message>
    <message>
        <source>The cache&apos;s roof</source>
        <translation>Obergrenze des Caches</translation>
    </message>
    <message>
        <source>Its traffic is more than global memory can give, so it is set against the nearest cache&apos;s peak.</source>
        <translation>Sein Datenverkehr übersteigt, was der globale Speicher liefern kann, und wird daher am Spitzenwert des nächsten Caches gemessen.</translation>
    </message>
    <message>
        <source>Local memory&apos;s roof</source>
        <translation>Obergrenze des lokalen Speichers</translation>
    </message>
    <message>
        <source>FP32 roof</source>
        <translation>FP32-Obergrenze</translation>
    </message>
    <message>
        <source>FP64 roof</source>
        <translation>FP64-Obergrenze</translation>
    </message>
    <message>
        <source>Integer roof</source>
        <translation>Ganzzahl-Obergrenze</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>Speicherauslastung</translation>
    </message>
    <message>
        <source>The traffic that left the caches, by the device&apos;s counters, as a share of the peak.</source>
        <translation>Der Datenverkehr, der laut den Zählern des Geräts die Caches verließ, als Anteil am Spitzenwert.</translation>
    </message>
    <message>
        <source>Cores issuing</source>
        <translation>Kerne ausführend</translation>
    </message>
    <message>
        <source>The time in which the cores issued instructions, by the device&apos;s counters.</source>
        <translation>Die Zeit, in der die Kerne laut den Zählern des Geräts Befehle ausgaben.</translation>
    </message>
    <message>
        <source>Waiting for global memory</source>
        <translation>Warten auf globalen Speicher</translation>
    </message>
    <message>
        <source>Waiting for local memory</source>
        <translation>Warten auf lokalen Speicher</translation>
    </message>
    <message>
        <source>Waiting for constants</source>
        <translation>Warten auf Konstanten</translation>
    </message>
    <message>
        <source>Waiting at barriers</source>
        <translation>Warten an Barrieren</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>The share of its work items&apos; time in which they issued instructions, or waited for arithmetic or for their turn.</source>
        <translation>Der Anteil an der Zeit seiner Work-Items, in dem sie Befehle ausgaben, auf Arithmetik warteten oder darauf, an die Reihe zu kommen.</translation>
    </message>
    <message>
        <source>Issue slots in use</source>
        <translation>Genutzte Befehlsslots</translation>
    </message>
    <message>
        <source>How often a scheduler issued an instruction. It is estimated from the samples and the occupancy.</source>
        <translation>Wie oft ein Scheduler einen Befehl ausgab. Geschätzt aus den Stichproben und der Belegung.</translation>
    </message>
    <message>
        <source>Time on lines with atomics</source>
        <translation>Zeit in Zeilen mit Atomics</translation>
    </message>
    <message>
        <source>The share of its time on those lines.</source>
        <translation>Der Anteil seiner Zeit in diesen Zeilen.</translation>
    </message>
    <message>
        <source>Accesses that are atomic</source>
        <translation>Atomare Zugriffe</translation>
    </message>
    <message>
        <source>Atomics, as a share of its accesses to words of global and local memory.</source>
        <translation>Atomics, als Anteil an seinen Zugriffen auf Wörter des globalen und lokalen Speichers.</translation>
    </message>
    <message>
        <source>Lanes on one atomic address</source>
        <translation>Lanes an einer atomaren Adresse</translation>
    </message>
    <message>
        <source>The mean number of a SIMD group&apos;s lanes that meet at an atomic&apos;s busiest address.</source>
        <translation>Die mittlere Zahl der Lanes einer SIMD-Gruppe, die sich an der meistgenutzten Adresse einer atomaren Operation treffen.</translation>
    </message>
    <message>
        <source>Accesses to private memory</source>
        <translation>Zugriffe auf privaten Speicher</translation>
    </message>
    <message>
        <source>The share of its loads and stores through the caches that are for spills and private arrays.</source>
        <translation>Der Anteil seiner Lese- und Schreibzugriffe über die Caches, der Spills und privaten Arrays gilt.</translation>
    </message>
    <message>
        <source>Spilled</source>
        <translation>Ausgelagert</translation>
    </message>
    <message>
        <source>What did not fit into a hardware thread&apos;s registers.</source>
        <translation>Was nicht in die Register eines Hardware-Threads passte.</translation>
    </message>
    <message>
        <source>Access efficiency</source>
        <translation>Zugriffseffizienz</translation>
    </message>
    <message>
        <source>The fewest 32-byte sectors that could hold what a SIMD group asks for, over those that it touches.</source>
        <translation>Die kleinste Zahl von 32-Byte-Sektoren, die fassen könnte, was eine SIMD-Gruppe anfordert, geteilt durch die berührten.</translation>
    </message>
    <message>
        <source>Passes over local memory&apos;s banks</source>
        <translation>Durchgänge über die Bänke des lokalen Speichers</translation>
    </message>
    <message>
        <source>The mean number of passes that an access needs. 1 means no conflicts.</source>
        <translation>Die mittlere Zahl der Durchgänge, die ein Zugriff braucht. 1 heißt keine Konflikte.</translation>
    </message>
    <message>
        <source>Lanes active after branches</source>
        <translation>Aktive Lanes nach Verzweigungen</translation>
    </message>
    <message>
        <source>The mean share of a SIMD group&apos;s work items that are active.</source>
        <translation>Der mittlere Anteil aktiver Work-Items einer SIMD-Gruppe.</translation>
    </message>
    <message>
        <source>Lanes that a work-group fills</source>
        <translation>Von einer Work-Group gefüllte Lanes</translation>
    </message>
    <message>
        <source>The share of its SIMD groups&apos; lanes that have a work item.</source>
        <translation>Der Anteil der Lanes ihrer SIMD-Gruppen, die ein Work-Item haben.</translation>
    </message>
    <message>
        <source>Threads that it can start</source>
        <translation>Startbare Threads</translation>
    </message>
    <message>
        <source>The share of the device&apos;s hardware threads that the work size can start, however few of their lanes it fills.</source>
        <translation>Der Anteil der Hardware-Threads des Geräts, den die Arbeitsgröße starten kann, gleich wie wenige ihrer Lanes sie füllt.</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>counted</source>
        <translation>gezählt</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>modelliert</translation>
    </message>
    <message>
        <source>stated</source>
        <translation>angegeben</translation>
    </message>
    <message>
        <source>-pair takes the names of two kernels, as OLD=NEW, not &apos;%1&apos;.</source>
        <translation>-pair erwartet die Namen zweier Kernel als ALT=NEU, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>There is no kernel &apos;%1&apos;, as none was launched or passes the filter.</source>
        <translation>Es gibt keinen Kernel &apos;%1&apos;, da keiner gestartet wurde oder zum Filter passt.</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>%1 is only in A and %2 only in B, so they are taken for one renamed kernel.</source>
        <translation>%1 ist nur in A und %2 nur in B, daher gelten sie als ein umbenannter Kernel.</translation>
    </message>
    <message>
        <source>It was not traced.</source>
        <translation>Er wurde nicht verfolgt.</translation>
    </message>
    <message>
        <source>The replay&apos;s time with clocks in the kernel.</source>
        <translation>Die Zeit der Wiederholung mit Uhren im Kernel.</translation>
    </message>
    <message>
        <source>It was not replayed with clocks.</source>
        <translation>Er wurde nicht mit Uhren wiederholt.</translation>
    </message>
    <message>
        <source>Modelled SIMD Width</source>
        <translation>Modellierte SIMD-Breite</translation>
    </message>
    <message>
        <source>Its accesses and branches are modelled for this many lanes.</source>
        <translation>Seine Zugriffe und Verzweigungen sind für so viele Lanes modelliert.</translation>
    </message>
    <message>
        <source>Traced Work-Groups</source>
        <translation>Verfolgte Work-Groups</translation>
    </message>
    <message>
        <source>The model rests on this many of the launch&apos;s work-groups.</source>
        <translation>Das Modell beruht auf so vielen Work-Groups des Starts.</translation>
    </message>
    <message>
        <source>Trace Note</source>
        <translation>Trace-Hinweis</translation>
    </message>
    <message>
        <source>No access to that memory was traced.</source>
        <translation>Kein Zugriff auf diesen Speicher wurde verfolgt.</translation>
    </message>
    <message>
        <source>GINTOPS</source>
        <translation>GINTOPS</translation>
    </message>
    <message>
        <source>Billions of counted integer operations in each second that it ran.</source>
        <translation>Milliarden gezählter Ganzzahloperationen je Sekunde, die er lief.</translation>
    </message>
    <message>
        <source>Sector Bytes</source>
        <translation>Sektor-Bytes</translation>
    </message>
    <message>
        <source>Modelled: the 32-byte sectors of global memory that its SIMD groups touch. Strides make them more than the code asks for, and broadcasts fewer.</source>
        <translation>Modelliert: die 32-Byte-Sektoren des globalen Speichers, die seine SIMD-Gruppen berühren. Durch Schrittweiten werden es mehr, als der Code anfordert, durch Broadcasts weniger.</translation>
    </message>
    <message>
        <source>Bank Bytes</source>
        <translation>Bank-Bytes</translation>
    </message>
    <message>
        <source>Modelled: 128 bytes for each pass that its SIMD groups make over the banks of local memory.</source>
        <translation>Modelliert: 128 Bytes je Durchgang seiner SIMD-Gruppen über die Bänke des lokalen Speichers.</translation>
    </message>
    <message>
        <source>It has no operations and moves no bytes.</source>
        <translation>Er hat keine Operationen und bewegt keine Bytes.</translation>
    </message>
    <message>
        <source>The result has no roof for its kind of work on its device.</source>
        <translation>Das Ergebnis hat für seine Art von Arbeit auf seinem Gerät keine Obergrenze.</translation>
    </message>
    <message>
        <source>No launch of this work size was replayed with counters.</source>
        <translation>Kein Start dieser Arbeitsgröße wurde mit Zählern wiederholt.</translation>
    </message>
    <message>
        <source>%1 GINTOPS</source>
        <translation>%1 GINTOPS</translation>
    </message>
    <message>
        <source>FLOP for each byte that the code asks of global memory. For a traced kernel on a GPU, it is for each of its Sector Bytes.</source>
        <translation>FLOP je Byte, das der Code vom globalen Speicher anfordert. Bei einem verfolgten Kernel auf einer GPU je Sektor-Byte.</translation>
    </message>
    <message>
        <source>It is a roof of another kind.</source>
        <translation>Das ist eine Obergrenze anderer Art.</translation>
    </message>
    <message>
        <source>they are measured at the end of roofline and kernel-analysis</source>
        <translation>sie werden am Ende von roofline und kernel-analysis gemessen</translation>
    </message>
    <message>
        <source>No traced work item reached it.</source>
        <translation>Kein verfolgtes Work-Item kam dorthin.</translation>
    </message>
    <message>
        <source>None of its lines has figures.</source>
        <translation>Keine seiner Zeilen hat Werte.</translation>
    </message>
    <message>
        <source>The answer rests on no figure but its time.</source>
        <translation>Die Antwort beruht auf keinem Wert außer seiner Zeit.</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Zeiger</translation>
    </message>
    <message>
        <source>Limited By</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>What most holds the kernel back.</source>
        <translation>Was den Kernel am meisten bremst.</translation>
    </message>
    <message>
        <source>The line that has the most to do with the limit.</source>
        <translation>Die Zeile, die am meisten mit dem Engpass zu tun hat.</translation>
    </message>
    <message>
        <source>The work size by which the kernel is judged.</source>
        <translation>Die Arbeitsgröße, nach der der Kernel beurteilt wird.</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Whether the evidence is measured, counted, modelled or stated by the compiler.</source>
        <translation>Ob der Beleg gemessen, gezählt, modelliert oder vom Compiler angegeben ist.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>The column Note says what it means.</source>
        <translation>Die Bedeutung nennt die Spalte Hinweis.</translation>
    </message>
    <message>
        <source>Decisive</source>
        <translation>Entscheidend</translation>
    </message>
    <message>
        <source>Whether the answer rests on it.</source>
        <translation>Ob die Antwort darauf beruht.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Its place among the kernel&apos;s arguments, from 0.</source>
        <translation>Seine Stelle unter den Argumenten des Kernels, ab 0.</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>Argument</translation>
    </message>
    <message>
        <source>Of the value, or of the memory that the kernel can reach through it.</source>
        <translation>Des Werts oder des Speichers, den der Kernel darüber erreichen kann.</translation>
    </message>
    <message>
        <source>What it was in the captured launch.</source>
        <translation>Was es im aufgezeichneten Start war.</translation>
    </message>
    <message>
        <source>It is no number of a known type.</source>
        <translation>Es ist keine Zahl eines bekannten Typs.</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Whether the captured launch changed the memory behind it.</source>
        <translation>Ob der aufgezeichnete Start den Speicher dahinter geändert hat.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The least duration that belongs to this row.</source>
        <translation>Die kürzeste Dauer, die zu dieser Zeile gehört.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The greatest duration that belongs to this row.</source>
        <translation>Die längste Dauer, die zu dieser Zeile gehört.</translation>
    </message>
    <message>
        <source>Arguments are known only for a captured launch. Collect with the analysis type kernel-analysis.</source>
        <translation>Argumente sind nur für einen aufgezeichneten Start bekannt. Zeichnen Sie mit dem Analysetyp kernel-analysis auf.</translation>
    </message>
    <message>
        <source>An older version of Queuescope made this result, and did not store that.</source>
        <translation>Eine ältere Version von Queuescope hat dieses Ergebnis erstellt und das nicht gespeichert.</translation>
    </message>
    <message>
        <source>It was made before the attach, or by a call that was not recorded.</source>
        <translation>Er wurde vor dem Anhängen angelegt oder durch einen nicht aufgezeichneten Aufruf.</translation>
    </message>
    <message>
        <source>It was made in a pause, or by mapping memory that was already there.</source>
        <translation>Er wurde in einer Pause angelegt oder durch Einblenden schon vorhandenen Speichers.</translation>
    </message>
    <message>
        <source>None of the program&apos;s own code was on the stack.</source>
        <translation>Auf dem Stack lag kein eigener Code des Programms.</translation>
    </message>
    <message>
        <source>No other line of the program&apos;s own code was on the stack.</source>
        <translation>Auf dem Stack lag keine weitere Zeile des eigenen Programmcodes.</translation>
    </message>
    <message>
        <source>Its size is not known, as for an image in a media format.</source>
        <translation>Seine Größe ist nicht bekannt, wie bei einem Bild in einem Medienformat.</translation>
    </message>
    <message>
        <source>The size, the direction or the buffers of some transfers are not known, as for a copy in a command buffer.</source>
        <translation>Größe, Richtung oder Puffer mancher Transfers sind nicht bekannt, wie bei einer Kopie in einem Befehlspuffer.</translation>
    </message>
    <message>
        <source>It was not released while Queuescope was attached.</source>
        <translation>Er wurde nicht freigegeben, solange Queuescope angehängt war.</translation>
    </message>
    <message>
        <source>It was never released.</source>
        <translation>Er wurde nie freigegeben.</translation>
    </message>
    <message>
        <source>No launch had it as an argument.</source>
        <translation>Kein Start hatte ihn als Argument.</translation>
    </message>
    <message>
        <source>No recorded launch had it as an argument. Those set before an attach or in a pause are not seen.</source>
        <translation>Kein aufgezeichneter Start hatte ihn als Argument. Vor dem Anhängen oder in einer Pause gesetzte Argumente bleiben unsichtbar.</translation>
    </message>
    <message>
        <source>It was not seen as an argument, but kernels may have reached it through a pointer in a structure or in memory.</source>
        <translation>Er wurde nicht als Argument gesehen, aber Kernel können ihn über einen Zeiger in einer Struktur oder im Speicher erreicht haben.</translation>
    </message>
    <message>
        <source>Kernels may have used it through the sub-buffers or images that were made from it.</source>
        <translation>Kernel können ihn über die daraus erzeugten Teilpuffer oder Bilder genutzt haben.</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Pipe</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>Host USM</source>
        <translation>Host-USM</translation>
    </message>
    <message>
        <source>Device USM</source>
        <translation>Geräte-USM</translation>
    </message>
    <message>
        <source>Shared USM</source>
        <translation>Gemeinsames USM</translation>
    </message>
    <message>
        <source>Sub-buffer</source>
        <translation>Teilpuffer</translation>
    </message>
    <message>
        <source>Created At</source>
        <translation>Angelegt bei</translation>
    </message>
    <message>
        <source>The line of the program&apos;s own code that made it, or else the function and the time.</source>
        <translation>Die Zeile des eigenen Programmcodes, die ihn anlegte, sonst die Funktion und die Zeit.</translation>
    </message>
    <message>
        <source>Uploaded</source>
        <translation>Hochgeladen</translation>
    </message>
    <message>
        <source>Bytes that commands moved into it from the host.</source>
        <translation>Bytes, die Befehle vom Host in ihn übertrugen.</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>Heruntergeladen</translation>
    </message>
    <message>
        <source>Bytes that commands moved from it to the host.</source>
        <translation>Bytes, die Befehle aus ihm zum Host übertrugen.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Bytes that commands copied between it and other buffers. Host USM has all its copies here.</source>
        <translation>Bytes, die Befehle zwischen ihm und anderen Puffern kopierten. Bei Host-USM stehen alle Kopien hier.</translation>
    </message>
    <message>
        <source>Launch Count</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Launches that had it as an argument, summed over the row&apos;s buffers. A pointer inside a structure is not seen.</source>
        <translation>Starts, die ihn als Argument hatten, summiert über die Puffer der Zeile. Ein Zeiger in einer Struktur bleibt unsichtbar.</translation>
    </message>
    <message>
        <source>The kernels of those launches, the commonest first.</source>
        <translation>Die Kernel dieser Starts, die häufigsten zuerst.</translation>
    </message>
    <message>
        <source>Created By</source>
        <translation>Angelegt durch</translation>
    </message>
    <message>
        <source>The API function that made it.</source>
        <translation>Die API-Funktion, die ihn anlegte.</translation>
    </message>
    <message>
        <source>The program&apos;s own function that made it.</source>
        <translation>Die eigene Funktion des Programms, die ihn anlegte.</translation>
    </message>
    <message>
        <source>Creation Time</source>
        <translation>Anlegezeitpunkt</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Elternpuffer</translation>
    </message>
    <message>
        <source>The buffer whose memory it shares.</source>
        <translation>Der Puffer, dessen Speicher er mitnutzt.</translation>
    </message>
    <message>
        <source>It was not made from another buffer.</source>
        <translation>Er wurde nicht aus einem anderen Puffer erzeugt.</translation>
    </message>
    <message>
        <source>The bytes that it holds.</source>
        <translation>Die Bytes, die er fasst.</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>From its creation until the program let go of it.</source>
        <translation>Vom Anlegen, bis das Programm ihn freigab.</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Whether the program let go of it.</source>
        <translation>Ob das Programm ihn freigab.</translation>
    </message>
    <message>
        <source>Called From</source>
        <translation>Aufgerufen von</translation>
    </message>
    <message>
        <source>The next line of the program&apos;s own code on the stack that made it.</source>
        <translation>Die nächste Zeile des eigenen Programmcodes auf dem Stack, der ihn anlegte.</translation>
    </message>
    <message>
        <source>Buffer Count</source>
        <translation>Pufferanzahl</translation>
    </message>
    <message>
        <source>The buffers that were made here.</source>
        <translation>Die Puffer, die hier angelegt wurden.</translation>
    </message>
    <message>
        <source>The bytes of all these buffers.</source>
        <translation>Die Bytes all dieser Puffer.</translation>
    </message>
    <message>
        <source>Peak Size</source>
        <translation>Spitzengröße</translation>
    </message>
    <message>
        <source>The most of those bytes that were alive at once.</source>
        <translation>Die meisten dieser Bytes, die zugleich bestanden.</translation>
    </message>
    <message>
        <source>Average Lifetime</source>
        <translation>Mittlere Lebensdauer</translation>
    </message>
    <message>
        <source>Of the buffers that were released.</source>
        <translation>Der freigegebenen Puffer.</translation>
    </message>
    <message>
        <source>Unreleased Count</source>
        <translation>Nicht freigegeben</translation>
    </message>
    <message>
        <source>The buffers that the program never let go of.</source>
        <translation>Die Puffer, die das Programm nie freigab.</translation>
    </message>
    <message>
        <source>An imported trace holds no buffers.</source>
        <translation>Ein importierter Trace enthält keine Puffer.</translation>
    </message>
    <message>
        <source>No buffer was recorded.</source>
        <translation>Kein Puffer wurde aufgezeichnet.</translation>
    </message>
    <message>
        <source>What limits each kernel, with the evidence and the line.</source>
        <translation>Was jeden Kernel begrenzt, mit Beleg und Zeile.</translation>
    </message>
    <message>
        <source>Who made each buffer, how long it lived, its traffic and its kernels.</source>
        <translation>Wer jeden Puffer anlegte, wie lange er bestand, sein Datenverkehr und seine Kernel.</translation>
    </message>
    <message>
        <source>Buffer: call site</source>
        <translation>Puffer: Aufrufstelle</translation>
    </message>
    <message>
        <source>Hottest Analysed Kernel</source>
        <translation>Aufwendigster analysierter Kernel</translation>
    </message>
    <message>
        <source>%1 runs at %2 GINTOPS. Its nearest roof, %3, would allow %4 times its speed.</source>
        <translation>%1 läuft mit %2 GINTOPS. Seine nächste Obergrenze, %3, ließe das %4-Fache seiner Geschwindigkeit zu.</translation>
    </message>
    <message>
        <source>The text of %1 was not found, so its lines are matched by number.</source>
        <translation>Der Text von %1 wurde nicht gefunden, daher werden die Zeilen nach Nummer zugeordnet.</translation>
    </message>
    <message>
        <source>A changed stretch of %1 is too long to align, so it shows as removed and added.</source>
        <translation>Ein geänderter Abschnitt von %1 ist zu lang zum Abgleichen und erscheint daher als entfernt und hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 has no source. For SYCL, compile with -g -O2.</source>
        <translation>%1 hat keinen Quelltext. Kompilieren Sie bei SYCL mit -g -O2.</translation>
    </message>
    <message>
        <source>Its lines were not timed.</source>
        <translation>Die Zeit seiner Zeilen wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>Launches of this work size were not counted.</source>
        <translation>Starts dieser Arbeitsgröße wurden nicht gezählt.</translation>
    </message>
    <message>
        <source>No time fell on this line.</source>
        <translation>Auf diese Zeile entfiel keine Zeit.</translation>
    </message>
    <message>
        <source>This method gives no stall reasons.</source>
        <translation>Diese Methode liefert keine Wartegründe.</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>Wartegrund</translation>
    </message>
    <message>
        <source>CPU samples</source>
        <translation>CPU-Stichproben</translation>
    </message>
    <message>
        <source>One of the versions lacks this figure.</source>
        <translation>Einer der Versionen fehlt dieser Wert.</translation>
    </message>
    <message>
        <source>This version does not have the line.</source>
        <translation>Diese Version hat die Zeile nicht.</translation>
    </message>
    <message>
        <source>%1 in groups of %2</source>
        <translation>%1 in Gruppen zu %2</translation>
    </message>
    <message>
        <source>The times of %1&apos;s lines are rough, with a sample count of %2.</source>
        <translation>Die Zeiten der Zeilen von %1 sind grob, bei einer Stichprobenzahl von %2.</translation>
    </message>
    <message>
        <source>The lines of %1 have no times. Collect it with kernel-analysis.</source>
        <translation>Die Zeilen von %1 haben keine Zeiten. Zeichnen Sie mit kernel-analysis auf.</translation>
    </message>
    <message>
        <source>The lines of %1 have no times.</source>
        <translation>Die Zeilen von %1 haben keine Zeiten.</translation>
    </message>
    <message>
        <source>The speeds cannot be compared, as a version has no times.</source>
        <translation>Die Geschwindigkeiten lassen sich nicht vergleichen, da eine Version keine Zeiten hat.</translation>
    </message>
    <message>
        <source>The times of the launches are approximate.</source>
        <translation>Die Zeiten der Starts sind ungefähr.</translation>
    </message>
    <message>
        <source>With fewer than four launches, a change of this size may be chance.</source>
        <translation>Bei weniger als vier Starts kann eine Änderung dieser Größe Zufall sein.</translation>
    </message>
    <message>
        <source>The devices differ: %1, and then %2.</source>
        <translation>Die Geräte unterscheiden sich: erst %1, dann %2.</translation>
    </message>
    <message>
        <source>The work sizes differ: %1, and then %2.</source>
        <translation>Die Arbeitsgrößen unterscheiden sich: erst %1, dann %2.</translation>
    </message>
    <message>
        <source>%1 was counted only at the work size %2, which gives its place on the roofline.</source>
        <translation>%1 wurde nur bei der Arbeitsgröße %2 gezählt, die daher den Platz auf der Roofline bestimmt.</translation>
    </message>
    <message>
        <source>The lines were timed by different methods: %1, and then %2.</source>
        <translation>Die Zeilen wurden mit verschiedenen Methoden gemessen: erst %1, dann %2.</translation>
    </message>
    <message>
        <source>The modelled SIMD widths differ: %1, and then %2.</source>
        <translation>Die modellierten SIMD-Breiten unterscheiden sich: erst %1, dann %2.</translation>
    </message>
    <message>
        <source>The times are a CPU&apos;s, but accesses and lanes are modelled for a GPU.</source>
        <translation>Die Zeiten stammen von einer CPU, Zugriffe und Lanes sind aber für eine GPU modelliert.</translation>
    </message>
    <message>
        <source>In the baseline, for one launch.</source>
        <translation>In der Referenz, für einen Start.</translation>
    </message>
    <message>
        <source>In the new result, for one launch.</source>
        <translation>Im neuen Ergebnis, für einen Start.</translation>
    </message>
    <message>
        <source>Baseline Task</source>
        <translation>Referenz-Task</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>For one launch, A → B</source>
        <translation>Für einen Start, A → B</translation>
    </message>
    <message>
        <source>Line A</source>
        <translation>Zeile A</translation>
    </message>
    <message>
        <source>Line B</source>
        <translation>Zeile B</translation>
    </message>
    <message>
        <source>No pair of kernels has &apos;%1&apos;. Name its partner with -pair OLD=NEW.</source>
        <translation>Kein Kernel-Paar enthält &apos;%1&apos;. Nennen Sie sein Gegenstück mit -pair ALT=NEU.</translation>
    </message>
    <message>
        <source>These kernels have no partner in the baseline: %1. Name one with -pair OLD=NEW.</source>
        <translation>Diese Kernel haben kein Gegenstück in der Referenz: %1. Nennen Sie eines mit -pair ALT=NEU.</translation>
    </message>
    <message>
        <source>This report compares kernels, and the results have none in common.</source>
        <translation>Dieser Bericht vergleicht Kernel, und die Ergebnisse haben keinen gemeinsam.</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>A&apos;s time for a launch over B&apos;s.</source>
        <translation>Die Zeit von A für einen Start, geteilt durch die von B.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeitung</translation>
    </message>
    <message>
        <source>Source A</source>
        <translation>Quelltext A</translation>
    </message>
    <message>
        <source>Source B</source>
        <translation>Quelltext B</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Other lines</source>
        <translation>Andere Zeilen</translation>
    </message>
    <message>
        <source>Thread slots that held a thread, however few of its lanes had work.</source>
        <translation>Thread-Plätze, die mit einem Thread belegt waren, gleich wie wenige seiner Lanes Arbeit hatten.</translation>
    </message>
    <message>
        <source>Warps that were resident, of the most that fit, however few of their lanes had work.</source>
        <translation>Residente Warps, als Anteil an der Höchstzahl, gleich wie wenige ihrer Lanes Arbeit hatten.</translation>
    </message>
    <message>
        <source>What the code read from and wrote to global memory, even if a cache or a broadcast served it.</source>
        <translation>Was der Code aus dem globalen Speicher las und in ihn schrieb, auch wenn ein Cache oder ein Broadcast es bediente.</translation>
    </message>
    <message>
        <source>What the code read from and wrote to local memory.</source>
        <translation>Was der Code aus dem lokalen Speicher las und in ihn schrieb.</translation>
    </message>
    <message>
        <source>Global Memory:Bytes</source>
        <translation>Globaler Speicher:Bytes</translation>
    </message>
    <message>
        <source>The accesses and branches of %1 were not modelled: %2.</source>
        <translation>Die Zugriffe und Verzweigungen von %1 wurden nicht modelliert: %2.</translation>
    </message>
    <message>
        <source>Estimate: the share of the device&apos;s SIMD lanes that the work size can fill. Registers and local memory can lower it.</source>
        <translation>Schätzung: der Anteil der SIMD-Lanes des Geräts, den die Arbeitsgröße füllen kann. Register und lokaler Speicher können ihn senken.</translation>
    </message>
    <message>
        <source>The share of a core&apos;s threads that the kernel can fill, given its registers, local memory and work-group size. If most lanes of each thread are empty, it counts lanes.</source>
        <translation>Der Anteil der Threads eines Kerns, den der Kernel mit seinen Registern, seinem lokalen Speicher und seiner Work-Group-Größe füllen kann. Sind die meisten Lanes jedes Threads leer, werden Lanes gezählt.</translation>
    </message>
    <message>
        <source>It has no traced access to global or local memory.</source>
        <translation>Es gibt keinen verfolgten Zugriff auf globalen oder lokalen Speicher.</translation>
    </message>
    <message>
        <source>No neighbouring work items made the access together.</source>
        <translation>Keine benachbarten Work-Items führten den Zugriff gemeinsam aus.</translation>
    </message>
    <message>
        <source>Its addresses are scattered.</source>
        <translation>Die Adressen sind verstreut.</translation>
    </message>
    <message>
        <source>Access Efficiency</source>
        <translation>Zugriffseffizienz</translation>
    </message>
    <message>
        <source>Modelled: the fewest 32-byte sectors that could hold what a SIMD group asks of global memory, over those that it touches.</source>
        <translation>Modelliert: die kleinste Zahl von 32-Byte-Sektoren, die fassen könnte, was eine SIMD-Gruppe vom globalen Speicher anfordert, geteilt durch die berührten.</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>It has no traced access to global memory.</source>
        <translation>Es gibt keinen verfolgten Zugriff auf globalen Speicher.</translation>
    </message>
    <message>
        <source>Access Stride</source>
        <translation>Zugriffsschrittweite</translation>
    </message>
    <message>
        <source>Modelled: the bytes between the addresses of neighbouring work items, in the access that wastes most.</source>
        <translation>Modelliert: die Bytes zwischen den Adressen benachbarter Work-Items, in dem Zugriff, der am meisten verschwendet.</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Bank Conflicts</source>
        <translation>Bankkonflikte</translation>
    </message>
    <message>
        <source>Modelled: the mean number of passes that an access to local memory needs, with 32 banks of 4 bytes. 1 means no conflicts.</source>
        <translation>Modelliert: die mittlere Zahl der Durchgänge, die ein Zugriff auf lokalen Speicher braucht, bei 32 Bänken zu 4 Bytes. 1 heißt keine Konflikte.</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>Bänke</translation>
    </message>
    <message>
        <source>It has no traced access to local memory.</source>
        <translation>Es gibt keinen verfolgten Zugriff auf lokalen Speicher.</translation>
    </message>
    <message>
        <source>Lane Utilization</source>
        <translation>Lane-Auslastung</translation>
    </message>
    <message>
        <source>Modelled: the mean share of a SIMD group&apos;s lanes that are active.</source>
        <translation>Modelliert: der mittlere Anteil aktiver Lanes einer SIMD-Gruppe.</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>Atomic Contention</source>
        <translation>Atomic-Konkurrenz</translation>
    </message>
    <message>
        <source>Modelled: the mean number of a SIMD group&apos;s lanes that meet at an atomic&apos;s busiest address. 1 means no contention.</source>
        <translation>Modelliert: die mittlere Zahl der Lanes einer SIMD-Gruppe, die sich an der meistgenutzten Adresse einer atomaren Operation treffen. 1 heißt keine Konkurrenz.</translation>
    </message>
    <message>
        <source>Contention</source>
        <translation>Konkurrenz</translation>
    </message>
    <message>
        <source>It has no traced atomic.</source>
        <translation>Es gibt keine verfolgte atomare Operation.</translation>
    </message>
    <message>
        <source>Open &amp;Kernel Page</source>
        <translation>Ke&amp;rnel-Seite öffnen</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Was verglichen wird</translation>
    </message>
    <message>
        <source>Whole runs</source>
        <translation>Ganze Läufe</translation>
    </message>
    <message>
        <source>Kernel versions</source>
        <translation>Kernel-Versionen</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Schlechter</translation>
    </message>
    <message>
        <source>Changed code</source>
        <translation>Geänderter Code</translation>
    </message>
    <message>
        <source>Previous Change</source>
        <translation>Vorherige Änderung</translation>
    </message>
    <message>
        <source>Next Change</source>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>The figure beside each line&apos;s time. Point at a line&apos;s figures to see all of them.</source>
        <translation>Die Kennzahl neben der Zeit jeder Zeile. Zeigen Sie auf die Werte einer Zeile, um alle zu sehen.</translation>
    </message>
    <message>
        <source>There is no source.</source>
        <translation>Es gibt keinen Quelltext.</translation>
    </message>
    <message>
        <source>The code is the same.</source>
        <translation>Der Code ist gleich.</translation>
    </message>
    <message>
        <source>Change %1 of %2</source>
        <translation>Änderung %1 von %2</translation>
    </message>
    <message>
        <source>Figures of each line</source>
        <translation>Werte jeder Zeile</translation>
    </message>
    <message>
        <source>Source of A</source>
        <translation>Quelltext von A</translation>
    </message>
    <message>
        <source>Source of B</source>
        <translation>Quelltext von B</translation>
    </message>
    <message>
        <source>Code without line information</source>
        <translation>Code ohne Zeileninformationen</translation>
    </message>
    <message>
        <source>Elsewhere in %1</source>
        <translation>Anderswo in %1</translation>
    </message>
    <message>
        <source>The launches were not counted. Collect with kernel-analysis or roofline.</source>
        <translation>Die Starts wurden nicht gezählt. Zeichnen Sie mit kernel-analysis oder roofline auf.</translation>
    </message>
    <message>
        <source>The kernel has no operations, or moves no bytes.</source>
        <translation>Der Kernel hat keine Operationen oder bewegt keine Bytes.</translation>
    </message>
    <message>
        <source>Roofline chart of both versions</source>
        <translation>Roofline-Diagramm beider Versionen</translation>
    </message>
    <message>
        <source>%1 has no dot on the roofline. %2</source>
        <translation>%1 hat keinen Punkt auf der Roofline. %2</translation>
    </message>
    <message>
        <source>The roofs are those of B&apos;s device.</source>
        <translation>Die Obergrenzen sind die des Geräts von B.</translation>
    </message>
    <message>
        <source>There is no roofline. %1</source>
        <translation>Es gibt keine Roofline. %1</translation>
    </message>
    <message>
        <source>The same in both:  %1</source>
        <translation>In beiden gleich:  %1</translation>
    </message>
    <message>
        <source>Kernel of A</source>
        <translation>Kernel von A</translation>
    </message>
    <message>
        <source>Kernel of B</source>
        <translation>Kernel von B</translation>
    </message>
    <message>
        <source>No kernel of %1 was launched, or passes the filter.</source>
        <translation>Kein Kernel von %1 wurde gestartet oder passt zum Filter.</translation>
    </message>
    <message>
        <source>Histogram of durations. The report kernels holds the same figures.</source>
        <translation>Histogramm der Dauern. Der Bericht kernels enthält dieselben Werte.</translation>
    </message>
    <message>
        <source>From %1 to %2
Launches: %3
Time: %4</source>
        <translation>Von %1 bis %2
Starts: %3
Zeit: %4</translation>
    </message>
    <message>
        <source>%1 of local memory</source>
        <translation>%1 lokaler Speicher</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, geändert</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>Dauern</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>The result has no figures from inside this kernel.</source>
        <translation>Das Ergebnis hat keine Werte aus dem Inneren dieses Kernels.</translation>
    </message>
    <message>
        <source>Its lines have no times or counts.</source>
        <translation>Seine Zeilen haben weder Zeiten noch Zählwerte.</translation>
    </message>
    <message>
        <source>Most advice needs an analysis of the kernel.</source>
        <translation>Die meisten Empfehlungen brauchen eine Analyse des Kernels.</translation>
    </message>
    <message>
        <source>Its operations and bytes were not counted.</source>
        <translation>Seine Operationen und Bytes wurden nicht gezählt.</translation>
    </message>
    <message>
        <source>It was not counted: %1</source>
        <translation>Er wurde nicht gezählt: %1</translation>
    </message>
    <message>
        <source>A dot needs both operations and bytes.</source>
        <translation>Ein Punkt braucht sowohl Operationen als auch Bytes.</translation>
    </message>
    <message>
        <source>Its one launch took %1.</source>
        <translation>Sein einziger Start dauerte %1.</translation>
    </message>
    <message>
        <source>%1 launches took %2 on average, and %3 in all.</source>
        <translation>%1 Starts dauerten im Mittel %2 und insgesamt %3.</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>nicht bekannt</translation>
    </message>
    <message>
        <source>Argument %1</source>
        <translation>Argument %1</translation>
    </message>
    <message>
        <source>The result holds no arguments of it.</source>
        <translation>Das Ergebnis enthält keine Argumente von ihm.</translation>
    </message>
    <message>
        <source>Arguments are known only for a captured launch.</source>
        <translation>Argumente sind nur für einen aufgezeichneten Start bekannt.</translation>
    </message>
    <message>
        <source>Open Source</source>
        <translation>Quelltext öffnen</translation>
    </message>
    <message>
        <source>Try a Change…</source>
        <translation>Änderung testen…</translation>
    </message>
    <message>
        <source>The kernel&apos;s page</source>
        <translation>Die Seite des Kernels</translation>
    </message>
    <message>
        <source>%1, or %2 of the kernels&apos; time</source>
        <translation>%1, also %2 der Zeit aller Kernel</translation>
    </message>
    <message>
        <source>analysed</source>
        <translation>analysiert</translation>
    </message>
    <message>
        <source>Edit the kernel, and run its captured launch again.</source>
        <translation>Den Kernel bearbeiten und seinen aufgezeichneten Start wiederholen.</translation>
    </message>
    <message>
        <source>This needs a captured launch. Analyse the kernel first.</source>
        <translation>Das braucht einen aufgezeichneten Start. Analysieren Sie zuerst den Kernel.</translation>
    </message>
    <message>
        <source>%1 operations for each byte that it asks of local memory.</source>
        <translation>%1 Operationen je Byte, das er vom lokalen Speicher anfordert.</translation>
    </message>
    <message>
        <source>%1 operations for each byte that it asks of global memory.</source>
        <translation>%1 Operationen je Byte, das er vom globalen Speicher anfordert.</translation>
    </message>
    <message>
        <source>%1 operations for each byte of its passes over local memory, as modelled.</source>
        <translation>%1 Operationen je Byte seiner Durchgänge über lokalen Speicher, laut Modell.</translation>
    </message>
    <message>
        <source>%1 operations for each byte of the global sectors that it touches, as modelled.</source>
        <translation>%1 Operationen je Byte der globalen Sektoren, die er berührt, laut Modell.</translation>
    </message>
    <message>
        <source>%1 over %2: %3 for %4</source>
        <translation>%1 über %2: %3, %4 lang</translation>
    </message>
    <message>
        <source>GFLOPS or GINTOPS</source>
        <translation>GFLOPS oder GINTOPS</translation>
    </message>
    <message>
        <source>Operations for each byte of global memory</source>
        <translation>Operationen je Byte des globalen Speichers</translation>
    </message>
    <message>
        <source>Operations for each byte of global memory, or of local memory for a square</source>
        <translation>Operationen je Byte des globalen Speichers, bei einem Quadrat des lokalen</translation>
    </message>
    <message>
        <source>Operations for each byte of local memory</source>
        <translation>Operationen je Byte des lokalen Speichers</translation>
    </message>
    <message>
        <source>Kernels without operations, bytes or counts are only in the grid: %1.</source>
        <translation>Kernel ohne Operationen, Bytes oder Zählwerte stehen nur in der Tabelle: %1.</translation>
    </message>
    <message>
        <source>Writes %1</source>
        <translation>Schreibt %1</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>Liest %1</translation>
    </message>
    <message>
        <source>%1 efficient</source>
        <translation>%1 effizient</translation>
    </message>
    <message>
        <source>%1 passes over the banks</source>
        <translation>%1 Durchgänge über die Bänke</translation>
    </message>
    <message>
        <source>neighbours are %1 bytes apart</source>
        <translation>Nachbarn liegen %1 Bytes auseinander</translation>
    </message>
    <message>
        <source>scattered</source>
        <translation>verstreut</translation>
    </message>
    <message>
        <source>Modelled for %1 lanes</source>
        <translation>Modelliert für %1 Lanes</translation>
    </message>
    <message>
        <source>Add these to the captured build options.</source>
        <translation>Fügt diese den aufgezeichneten Build-Optionen hinzu.</translation>
    </message>
    <message>
        <source>Its output is different, and its summary and comparisons will say so.</source>
        <translation>Ihre Ausgabe weicht ab. Ihre Zusammenfassung und Vergleiche weisen darauf hin.</translation>
    </message>
    <message>
        <source>The earlier variants were removed, as their output was compared as another type.</source>
        <translation>Die früheren Varianten wurden entfernt, da ihre Ausgabe als anderer Typ verglichen wurde.</translation>
    </message>
    <message>
        <source>Run %1 again first.</source>
        <translation>Führen Sie zuerst %1 erneut aus.</translation>
    </message>
    <message>
        <source>No variant can be checked, as the outputs of %1 could not be cleared. %2</source>
        <translation>Keine Variante lässt sich prüfen, da die Ausgaben von %1 nicht geleert werden konnten. %2</translation>
    </message>
    <message>
        <source>No usual local size divides the global size. If the kernel checks its index against a count, try a global size that is rounded up.</source>
        <translation>Keine übliche lokale Größe teilt die globale Größe. Wenn der Kernel seinen Index gegen eine Anzahl prüft, versuchen Sie eine aufgerundete globale Größe.</translation>
    </message>
    <message>
        <source>The unchanged launch could not be measured again. %1</source>
        <translation>Der unveränderte Start ließ sich nicht erneut messen. %1</translation>
    </message>
    <message>
        <source>The output of this variant is different from the original&apos;s. %1</source>
        <translation>Die Ausgabe dieser Variante weicht von der des Originals ab. %1</translation>
    </message>
    <message>
        <source>Nothing is recommended, as every variant failed.</source>
        <translation>Es gibt keine Empfehlung, da jede Variante fehlschlug.</translation>
    </message>
    <message>
        <source>A faster variant differs in memory of no known type. If that holds floats, set the type for such memory, as with -output-type float.</source>
        <translation>Eine schnellere Variante weicht in Speicher unbekannten Typs ab. Enthält er Gleitkommazahlen, geben Sie den Typ an, etwa mit -output-type float.</translation>
    </message>
    <message>
        <source>So short a launch can take much longer in a replay than in the program, which hides a small gain.</source>
        <translation>Ein so kurzer Start kann in einer Wiederholung viel länger dauern als im Programm, was einen kleinen Gewinn verdeckt.</translation>
    </message>
    <message>
        <source>These are times on %1, so they do not judge advice for another device. To see a variant&apos;s modelled figures, save it and compare it with the original.</source>
        <translation>Dies sind Zeiten auf %1. Sie sagen nichts über Ratschläge für ein anderes Gerät. Um die modellierten Werte einer Variante zu sehen, speichern Sie sie und vergleichen Sie sie mit dem Original.</translation>
    </message>
    <message>
        <source>All other memory is the same.</source>
        <translation>Der übrige Speicher ist gleich.</translation>
    </message>
    <message>
        <source>%1 of its %2 buffers differ.</source>
        <translation>%1 seiner %2 Puffer weichen ab.</translation>
    </message>
    <message>
        <source>The files that the source includes are read from the disk, and may have changed.</source>
        <translation>Die Dateien, die der Quelltext einbindet, werden vom Datenträger gelesen und können sich geändert haben.</translation>
    </message>
    <message>
        <source>This is a replay of the variant %1, so only its kernel is diagnosed.</source>
        <translation>Dies ist eine Wiederholung der Variante %1, daher wird nur ihr Kernel untersucht.</translation>
    </message>
    <message>
        <source>The number of ways is the mean of those accesses.</source>
        <translation>Der Grad der Konflikte ist das Mittel dieser Zugriffe.</translation>
    </message>
    <message>
        <source>One work item does a long stretch alone. Share it among the work-group. For a sum, use a tree reduction, in which half as many work items add two elements in each round.</source>
        <translation>Ein Work-Item erledigt einen langen Abschnitt allein. Verteilen Sie ihn auf die Work-Group. Nutzen Sie für eine Summe eine Baumreduktion, bei der in jeder Runde halb so viele Work-Items zwei Elemente addieren.</translation>
    </message>
    <message>
        <source>The program left that size to the runtime, and another runtime may choose better.</source>
        <translation>Das Programm überließ diese Größe der Laufzeitumgebung, und eine andere wählt vielleicht besser.</translation>
    </message>
    <message>
        <source>Write a power with a small whole exponent as a product, such as x * x.</source>
        <translation>Schreiben Sie eine Potenz mit kleinem ganzem Exponenten als Produkt, etwa x * x.</translation>
    </message>
    <message>
        <source>The compiler spills %1 for each thread of %2.</source>
        <translation>Der Compiler lagert für jeden Thread von %2 %1 aus.</translation>
    </message>
    <message>
        <source>Swap the last two indices of the id, and the sides of the range with them. In SYCL the last index changes fastest, so neighbours will then use the same or neighbouring elements of %1.</source>
        <translation>Vertauschen Sie die letzten beiden Indizes der ID und mit ihnen die Seiten des Bereichs. In SYCL ändert sich der letzte Index am schnellsten, sodass Nachbarn dann dieselben oder benachbarte Elemente von %1 nutzen.</translation>
    </message>
    <message>
        <source>Swap get_global_id(0) and get_global_id(1), and the sides of the work size with them, so that neighbours use the same or neighbouring elements of %1.</source>
        <translation>Vertauschen Sie get_global_id(0) und get_global_id(1) und mit ihnen die Seiten der Arbeitsgröße, damit Nachbarn dieselben oder benachbarte Elemente von %1 nutzen.</translation>
    </message>
    <message>
        <source>Neighbouring work items go down a column of %1, but along a row of another array, so another order of the ids would only move the fault. If this is a transpose, copy rows into a tile in local memory, wait at a barrier, and take the tile&apos;s columns out. Otherwise store %1 transposed.</source>
        <translation>Benachbarte Work-Items laufen eine Spalte von %1 hinab, aber eine Zeile eines anderen Arrays entlang. Eine andere Reihenfolge der IDs würde den Fehler nur verschieben. Ist dies eine Transposition, kopieren Sie Zeilen in eine Kachel im lokalen Speicher, warten Sie an einer Barriere und entnehmen Sie die Spalten der Kachel. Speichern Sie sonst %1 transponiert.</translation>
    </message>
    <message>
        <source>Each work item uses %2 of %1 in several small accesses. Make them one access of a vector type.</source>
        <translation>Jedes Work-Item nutzt %2 von %1 in mehreren kleinen Zugriffen. Machen Sie daraus einen Zugriff mit einem Vektortyp.</translation>
    </message>
    <message>
        <source>Each work item walks its own row of %1. Interleave the rows, so that element k of row i is at [k * rows + i]. If the layout must stay, let neighbouring work items share a row. If the elements are independent, a loop that steps by the global size does that.</source>
        <translation>Jedes Work-Item durchläuft seine eigene Zeile von %1. Verschränken Sie die Zeilen, sodass Element k der Zeile i bei [k * rows + i] liegt. Muss die Anordnung bleiben, lassen Sie benachbarte Work-Items eine Zeile teilen. Sind die Elemente unabhängig, leistet das eine Schleife mit der globalen Größe als Schrittweite.</translation>
    </message>
    <message>
        <source>Its launches would take %1 less. The run would gain under half of that, as it then waits for other work.</source>
        <translation>Seine Starts würden %1 weniger dauern. Der Lauf gewänne weniger als die Hälfte davon, da er dann auf andere Arbeit wartet.</translation>
    </message>
    <message>
        <source>The replayed launch had another work-group size.</source>
        <translation>Der wiederholte Start hatte eine andere Work-Group-Größe.</translation>
    </message>
    <message>
        <source>Caches give it more than global memory could: %1 of the nearest cache&apos;s peak.</source>
        <translation>Caches liefern ihm mehr, als der globale Speicher könnte: %1 der Spitzenrate des nächsten Caches.</translation>
    </message>
    <message>
        <source>It asks for %1 of what global memory can give, and caches may serve much of that.</source>
        <translation>Er fordert %1 dessen an, was der globale Speicher liefern kann. Viel davon kann aus Caches kommen.</translation>
    </message>
    <message>
        <source>On a GPU, it would need only %1 of the sectors that it touches.</source>
        <translation>Auf einer GPU bräuchte er nur %1 der Sektoren, die er berührt.</translation>
    </message>
    <message>
        <source>On a GPU, bank conflicts would make an access take %1 passes.</source>
        <translation>Auf einer GPU bräuchte ein Zugriff wegen Bankkonflikten %1 Durchgänge.</translation>
    </message>
    <message>
        <source>On a GPU, branches would leave only %1 of the lanes active.</source>
        <translation>Auf einer GPU ließen Verzweigungen nur %1 der Lanes aktiv.</translation>
    </message>
    <message>
        <source>Make its work-groups larger.</source>
        <translation>Vergrößern Sie seine Work-Groups.</translation>
    </message>
    <message>
        <source>Spread the same work over more work items and work-groups.</source>
        <translation>Verteilen Sie dieselbe Arbeit auf mehr Work-Items und Work-Groups.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a variant whose output is different, so it may be wrong.</source>
        <translation>„%1“ ist eine Variante mit abweichender Ausgabe und daher vielleicht falsch.</translation>
    </message>
    <message>
        <source>Floating-point operations of all its launches. In a kernel analysis, the one counted launch stands for each.</source>
        <translation>Gleitkommaoperationen aller seiner Starts. In einer Kernel-Analyse steht der eine gezählte Start für jeden.</translation>
    </message>
    <message>
        <source>%1 does not pass the filter.</source>
        <translation>%1 passiert den Filter nicht.</translation>
    </message>
    <message>
        <source>Roofline chart</source>
        <translation>Roofline-Diagramm</translation>
    </message>
    <message>
        <source>Different addresses of the atomic in the traced work-groups: %1</source>
        <translation>Verschiedene Adressen der atomaren Operation in den verfolgten Work-Groups: %1</translation>
    </message>
    <message>
        <source>By default, text, or html for a file named *.html.</source>
        <translation>Standard: text, oder html bei einer Datei namens *.html.</translation>
    </message>
    <message>
        <source>Replayed variants</source>
        <translation>Wiederholte Varianten</translation>
    </message>
    <message>
        <source>A is %1, and B is %2.</source>
        <translation>A ist %1, und B ist %2.</translation>
    </message>
    <message>
        <source>It shows %1 of %2 rows.</source>
        <translation>Gezeigt werden %1 von %2 Zeilen.</translation>
    </message>
    <message>
        <source>[Queuescope left out %L1 bytes of output here.]</source>
        <translation>[Queuescope hat hier %L1 Bytes der Ausgabe ausgelassen.]</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>es ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>There is no such program.</source>
        <translation>Dieses Programm gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no such program in PATH or in the working folder.</source>
        <translation>Dieses Programm gibt es weder in PATH noch im Arbeitsordner.</translation>
    </message>
    <message>
        <source>This is a folder, not a program.</source>
        <translation>Das ist ein Ordner, kein Programm.</translation>
    </message>
    <message>
        <source>This file is not executable. &apos;chmod +x&apos; makes it so.</source>
        <translation>Diese Datei ist nicht ausführbar. Mit &apos;chmod +x&apos; wird sie es.</translation>
    </message>
    <message>
        <source>Cannot keep the program&apos;s output in &apos;%1&apos;: %2.</source>
        <translation>Die Ausgabe des Programms kann nicht in &apos;%1&apos; gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a folder that you may write to.</source>
        <translation>&apos;%1&apos; ist kein Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>The check failed</source>
        <translation>Die Prüfung ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>What do you want to know?</source>
        <translation>Was möchten Sie wissen?</translation>
    </message>
    <message>
        <source>Correct the errors above.</source>
        <translation>Berichtigen Sie die Fehler oben.</translation>
    </message>
    <message>
        <source>Stop after</source>
        <translation>Stoppen nach</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Duration and pause</source>
        <translation>Dauer und Pause</translation>
    </message>
    <message>
        <source>Results folder</source>
        <translation>Ergebnisordner</translation>
    </message>
    <message>
        <source>Nothing is recorded until you press Resume</source>
        <translation>Aufgezeichnet wird erst, wenn Sie auf Fortsetzen klicken</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Nothing added</source>
        <translation>Nichts hinzugefügt</translation>
    </message>
    <message>
        <source>The current folder</source>
        <translation>Der aktuelle Ordner</translation>
    </message>
    <message>
        <source>The defaults of %1</source>
        <translation>Die Standardwerte von %1</translation>
    </message>
    <message>
        <source>stops after %L1 s</source>
        <translation>stoppt nach %L1 s</translation>
    </message>
    <message>
        <source>starts paused</source>
        <translation>startet pausiert</translation>
    </message>
    <message>
        <source>no child processes</source>
        <translation>keine Kindprozesse</translation>
    </message>
    <message>
        <source>Until you detach</source>
        <translation>Bis Sie trennen</translation>
    </message>
    <message>
        <source>Until the program ends</source>
        <translation>Bis das Programm endet</translation>
    </message>
    <message>
        <source>PID</source>
        <translation>PID</translation>
    </message>
    <message>
        <source>None of your running processes matches.</source>
        <translation>Keiner Ihrer laufenden Prozesse passt.</translation>
    </message>
    <message>
        <source>Choose one of these processes.</source>
        <translation>Wählen Sie einen dieser Prozesse.</translation>
    </message>
    <message>
        <source>Search by name, PID or arguments</source>
        <translation>Nach Name, PID oder Argumenten suchen</translation>
    </message>
    <message>
        <source>The name or PID of a process there</source>
        <translation>Name oder PID eines dortigen Prozesses</translation>
    </message>
    <message>
        <source>Where to look for files that have moved since the run</source>
        <translation>Wo nach Dateien gesucht wird, die seit dem Lauf verschoben wurden</translation>
    </message>
    <message>
        <source>A&amp;ttach to a running process</source>
        <translation>An einen &amp;laufenden Prozess anhängen</translation>
    </message>
    <message>
        <source>Start a pro&amp;gram</source>
        <translation>Ein Pro&amp;gramm starten</translation>
    </message>
    <message>
        <source>The process runs on when the collection ends</source>
        <translation>Der Prozess läuft nach dem Ende der Aufzeichnung weiter</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>Where does the time go?</source>
        <translation>Wo bleibt die Zeit?</translation>
    </message>
    <message>
        <source>Start here. One run, traced and sampled.</source>
        <translation>Beginnen Sie hier. Ein Lauf, verfolgt und abgetastet.</translation>
    </message>
    <message>
        <source>Why is a kernel slow?</source>
        <translation>Warum ist ein Kernel langsam?</translation>
    </message>
    <message>
        <source>Runs the program twice, then replays kernels.</source>
        <translation>Führt das Programm zweimal aus und wiederholt dann Kernel.</translation>
    </message>
    <message>
        <source>What runs when on each queue?</source>
        <translation>Was läuft wann in welcher Queue?</translation>
    </message>
    <message>
        <source>One run, traced only: the least overhead.</source>
        <translation>Ein Lauf, nur verfolgt: der geringste Overhead.</translation>
    </message>
    <message>
        <source>How near the peak are the kernels?</source>
        <translation>Wie nah sind die Kernel am Spitzenwert?</translation>
    </message>
    <message>
        <source>Runs the program twice, once much slower.</source>
        <translation>Führt das Programm zweimal aus, einmal viel langsamer.</translation>
    </message>
    <message>
        <source>Why does the device sit idle?</source>
        <translation>Warum ist das Gerät untätig?</translation>
    </message>
    <message>
        <source>One run, with the host&apos;s stacks but no counters.</source>
        <translation>Ein Lauf, mit den Stacks des Hosts, aber ohne Zähler.</translation>
    </message>
    <message>
        <source>Which CPU code is hot?</source>
        <translation>Welcher CPU-Code kostet am meisten?</translation>
    </message>
    <message>
        <source>One run, sampled only: no GPU data.</source>
        <translation>Ein Lauf, nur abgetastet: keine GPU-Daten.</translation>
    </message>
    <message>
        <source>All, or a list such as blur*,sum</source>
        <translation>Alle, oder eine Liste wie blur*,sum</translation>
    </message>
    <message>
        <source>Kernel lines</source>
        <translation>Kernel-Zeilen</translation>
    </message>
    <message>
        <source>SIMD width</source>
        <translation>SIMD-Breite</translation>
    </message>
    <message>
        <source>Counted run&apos;s timeout</source>
        <translation>Zeitlimit des Zähllaufs</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>GPU counters</source>
        <translation>GPU-Zähler</translation>
    </message>
    <message>
        <source>GPU sample interval</source>
        <translation>GPU-Abtastintervall</translation>
    </message>
    <message>
        <source> µs</source>
        <translation> µs</translation>
    </message>
    <message>
        <source>CPU sampler</source>
        <translation>CPU-Abtastung</translation>
    </message>
    <message>
        <source>CPU sample interval</source>
        <translation>CPU-Abtastintervall</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Trace API calls</source>
        <translation>API-Aufrufe verfolgen</translation>
    </message>
    <message>
        <source>Device usage</source>
        <translation>Geräteauslastung</translation>
    </message>
    <message>
        <source>CPU stacks</source>
        <translation>CPU-Stacks</translation>
    </message>
    <message>
        <source>Call sites</source>
        <translation>Aufrufstellen</translation>
    </message>
    <message>
        <source>Skip cache flushes</source>
        <translation>Cache-Flushes auslassen</translation>
    </message>
    <message>
        <source>&amp;Report as HTML…</source>
        <translation>&amp;Bericht als HTML…</translation>
    </message>
    <message>
        <source>Profile your own program, here or on another machine.</source>
        <translation>Profilieren Sie Ihr eigenes Programm, hier oder auf einem anderen Rechner.</translation>
    </message>
    <message>
        <source>Open a result that was collected before.</source>
        <translation>Öffnen Sie ein früher aufgezeichnetes Ergebnis.</translation>
    </message>
    <message>
        <source>Try it out on a small program that comes with Queuescope.</source>
        <translation>Probieren Sie Queuescope an einem kleinen mitgelieferten Programm aus.</translation>
    </message>
    <message>
        <source>Look around a finished kernel analysis. This needs no GPU.</source>
        <translation>Sehen Sie sich in einer fertigen Kernel-Analyse um. Dafür ist keine GPU nötig.</translation>
    </message>
    <message>
        <source>&amp;Run Again</source>
        <translation>N&amp;eu starten</translation>
    </message>
    <message>
        <source>&amp;Change and Run Again…</source>
        <translation>Ändern und &amp;neu starten…</translation>
    </message>
    <message>
        <source>Run the same analysis again, into a new result (%1)</source>
        <translation>Dieselbe Analyse erneut ausführen, mit neuem Ergebnis (%1)</translation>
    </message>
    <message>
        <source>It cannot be run again from here, as %1.</source>
        <translation>Von hier aus ist kein neuer Lauf möglich: %1.</translation>
    </message>
    <message>
        <source>Apply this now? The results are opened again, without their filters and comparisons, and exports are cancelled. Otherwise it applies at the next start.</source>
        <translation>Jetzt anwenden? Die Ergebnisse werden ohne ihre Filter und Vergleiche neu geöffnet, und Exporte werden abgebrochen. Andernfalls gilt die Änderung ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>This run did not trace OpenCL or Level Zero.</source>
        <translation>Dieser Lauf hat weder OpenCL noch Level Zero verfolgt.</translation>
    </message>
    <message>
        <source>This run did not sample the CPU.</source>
        <translation>Dieser Lauf hat die CPU nicht abgetastet.</translation>
    </message>
    <message>
        <source>This run did not record the devices&apos; metrics.</source>
        <translation>Dieser Lauf hat die Metriken der Geräte nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>This run did not read the GPU&apos;s hardware counters.</source>
        <translation>Dieser Lauf hat die Hardwarezähler der GPU nicht gelesen.</translation>
    </message>
    <message>
        <source>This run did not count the kernels&apos; operations and bytes.</source>
        <translation>Dieser Lauf hat die Operationen und Bytes der Kernel nicht gezählt.</translation>
    </message>
    <message>
        <source>This run did not capture a launch to replay.</source>
        <translation>Dieser Lauf hat keinen Start zum Wiederholen aufgezeichnet.</translation>
    </message>
    <message>
        <source>This run did not sample the CPU, so no line has a time.</source>
        <translation>Dieser Lauf hat die CPU nicht abgetastet, daher hat keine Zeile eine Zeit.</translation>
    </message>
    <message>
        <source>Run Again as %1…</source>
        <translation>Als %1 neu starten…</translation>
    </message>
    <message>
        <source>The window cannot collect that, as %1.</source>
        <translation>Das Fenster kann das nicht aufzeichnen: %1.</translation>
    </message>
    <message>
        <source>Run the program as a single process, with:</source>
        <translation>Führen Sie das Programm als einzelnen Prozess aus, mit:</translation>
    </message>
    <message>
        <source>Start the program with:</source>
        <translation>Starten Sie das Programm mit:</translation>
    </message>
    <message>
        <source>The program has written nothing.</source>
        <translation>Das Programm hat nichts ausgegeben.</translation>
    </message>
    <message>
        <source>Compare with %1</source>
        <translation>Mit %1 vergleichen</translation>
    </message>
    <message>
        <source>The program runs on while nothing is recorded</source>
        <translation>Das Programm läuft weiter, während nichts aufgezeichnet wird</translation>
    </message>
    <message>
        <source>Put a numbered line on the timeline</source>
        <translation>Eine nummerierte Linie in die Zeitleiste setzen</translation>
    </message>
    <message>
        <source>End the program, and keep the result</source>
        <translation>Das Programm beenden und das Ergebnis behalten</translation>
    </message>
    <message>
        <source>Groups of views</source>
        <translation>Gruppen von Ansichten</translation>
    </message>
    <message>
        <source>What bounds the run, and what to do about it</source>
        <translation>Was den Lauf begrenzt und was dagegen hilft</translation>
    </message>
    <message>
        <source>What to change, and what each change would save</source>
        <translation>Was zu ändern ist und was jede Änderung sparen würde</translation>
    </message>
    <message>
        <source>What ran when, on every queue and thread</source>
        <translation>Was wann lief, in jeder Queue und jedem Thread</translation>
    </message>
    <message>
        <source>Tasks, CPU functions and buffers, by their cost</source>
        <translation>Tasks, CPU-Funktionen und Puffer, nach ihren Kosten</translation>
    </message>
    <message>
        <source>The call tree, with CPU time or device time</source>
        <translation>Der Aufrufbaum, mit CPU-Zeit oder Gerätezeit</translation>
    </message>
    <message>
        <source>Who calls a function, and what it calls</source>
        <translation>Wer eine Funktion aufruft und was sie aufruft</translation>
    </message>
    <message>
        <source>The call tree as bars</source>
        <translation>Der Aufrufbaum als Balken</translation>
    </message>
    <message>
        <source>The time in each OpenCL or Level Zero function</source>
        <translation>Die Zeit in jeder OpenCL- oder Level-Zero-Funktion</translation>
    </message>
    <message>
        <source>How busy each device was, and its counters</source>
        <translation>Wie ausgelastet jedes Gerät war, und seine Zähler</translation>
    </message>
    <message>
        <source>What limits one kernel</source>
        <translation>Was einen einzelnen Kernel begrenzt</translation>
    </message>
    <message>
        <source>How near each kernel is to its device&apos;s limits</source>
        <translation>Wie nah jeder Kernel an den Grenzen seines Geräts ist</translation>
    </message>
    <message>
        <source>Edit a kernel and time it, without running the program</source>
        <translation>Einen Kernel bearbeiten und messen, ohne das Programm auszuführen</translation>
    </message>
    <message>
        <source>Kernel and host code, with the cost of each line</source>
        <translation>Kernel- und Host-Code, mit den Kosten jeder Zeile</translation>
    </message>
    <message>
        <source>Run details</source>
        <translation>Laufdetails</translation>
    </message>
    <message>
        <source>How far the result can be trusted</source>
        <translation>Wie verlässlich das Ergebnis ist</translation>
    </message>
    <message>
        <source>What the program printed</source>
        <translation>Was das Programm ausgegeben hat</translation>
    </message>
    <message>
        <source>What changed since another run</source>
        <translation>Was sich seit einem anderen Lauf geändert hat</translation>
    </message>
    <message>
        <source>See why an OpenCL, SYCL or Level Zero program is slow, down to the kernel&apos;s line. Your program needs no change, and you need no root.</source>
        <translation>Sehen Sie, warum ein OpenCL-, SYCL- oder Level-Zero-Programm langsam ist, bis hin zur Zeile im Kernel. Ihr Programm bleibt unverändert, und Sie brauchen keine Root-Rechte.</translation>
    </message>
    <message>
        <source>It was moved or deleted.</source>
        <translation>Es wurde verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>A row of this view, or what is pinned above its rows, is higher than a page.</source>
        <translation>Eine Zeile dieser Ansicht oder das, was über ihren Zeilen angeheftet ist, ist höher als eine Seite.</translation>
    </message>
    <message>
        <source>The view changed while it was being exported. Try again.</source>
        <translation>Die Ansicht hat sich während des Exports geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This view would fill about %1 pages, and the limit for a PDF is %2. Narrow the filter or the search, or export the table as CSV.</source>
        <translation>Diese Ansicht würde etwa %1 Seiten füllen, und die Grenze für ein PDF liegt bei %2. Grenzen Sie den Filter oder die Suche ein, oder exportieren Sie die Tabelle als CSV.</translation>
    </message>
    <message>
        <source>Part of this page&apos;s content did not fit, and is cut off.</source>
        <translation>Ein Teil des Inhalts passte nicht auf diese Seite und ist abgeschnitten.</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>Build-Optionen</translation>
    </message>
    <message>
        <source>They follow the options that the program gave.</source>
        <translation>Sie werden an die Optionen des Programms angehängt.</translation>
    </message>
    <message>
        <source>such as TILE=8,16,32</source>
        <translation>z. B. TILE=8,16,32</translation>
    </message>
    <message>
        <source>such as -cl-fast-relaxed-math</source>
        <translation>z. B. -cl-fast-relaxed-math</translation>
    </message>
    <message>
        <source>Search the timeline (%1)</source>
        <translation>Zeitleiste durchsuchen (%1)</translation>
    </message>
    <message>
        <source>Search the text (%1)</source>
        <translation>Text durchsuchen (%1)</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>%L1 Treffer</translation>
    </message>
    <message>
        <source>&amp;List of Results</source>
        <translation>&amp;Ergebnisliste</translation>
    </message>
    <message>
        <source>Next View</source>
        <translation>Nächste Ansicht</translation>
    </message>
    <message>
        <source>Previous View</source>
        <translation>Vorherige Ansicht</translation>
    </message>
    <message>
        <source>In the &amp;Source</source>
        <translation>Im &amp;Quelltext</translation>
    </message>
    <message>
        <source>Reformat</source>
        <translation>Formatieren</translation>
    </message>
    <message>
        <source>Go to Function</source>
        <translation>Gehe zu Funktion</translation>
    </message>
    <message>
        <source>Go to Line…</source>
        <translation>Gehe zu Zeile…</translation>
    </message>
    <message>
        <source>%1 (no data)</source>
        <translation>%1 (keine Daten)</translation>
    </message>
    <message>
        <source>In %1, %2 of the %3 traced work-groups meet at each address, at %4. Work-groups of %5 are too small to combine their values.</source>
        <translation>In %1 treffen sich an jeder Adresse %2 der %3 verfolgten Work-Groups. Betroffen: %4. Work-Groups der Größe %5 sind zu klein, um ihre Werte zusammenzufassen.</translation>
    </message>
    <message>
        <source>First use larger work-groups, such as %1.</source>
        <translation>Verwenden Sie zuerst größere Work-Groups, etwa %1.</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>The preprocessor left out the pale lines.</source>
        <translation>Die blassen Zeilen hat der Präprozessor ausgelassen.</translation>
    </message>
    <message>
        <source>Made by Queuescope %1.</source>
        <translation>Erstellt mit Queuescope %1.</translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>%1 Geräte</translation>
    </message>
    <message>
        <source>Profile of %1</source>
        <translation>Profil von %1</translation>
    </message>
    <message>
        <source>The table has %1 rows, and a page holds at most %2. Use -limit, or -format csv.</source>
        <translation>Die Tabelle hat %1 Zeilen, und eine Seite fasst höchstens %2. Verwenden Sie -limit oder -format csv.</translation>
    </message>
    <message>
        <source>A dot&apos;s size is its time. Its dotted line rises to the roof that bounds it.</source>
        <translation>Die Größe eines Punkts zeigt seine Zeit. Seine gepunktete Linie führt hinauf zu der Obergrenze, die ihn begrenzt.</translation>
    </message>
    <message>
        <source>The answer rests on the figures in bold.</source>
        <translation>Die Antwort beruht auf den fett gedruckten Kennzahlen.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows.</source>
        <translation>Das sind die ersten %1 von %2 Zeilen.</translation>
    </message>
    <message>
        <source>There are no commands, calls or thread states to draw.</source>
        <translation>Es gibt keine Befehle, Aufrufe oder Thread-Zustände zum Zeichnen.</translation>
    </message>
    <message>
        <source>Each pixel is %1, and has the colour of what fills most of it. Pale means partly idle. Graphs reach from 0 to 100%.</source>
        <translation>Jedes Pixel steht für %1 und hat die Farbe dessen, was den größten Teil davon füllt. Blass heißt teilweise im Leerlauf. Die Graphen reichen von 0 bis 100%.</translation>
    </message>
    <message>
        <source>Outside the filter</source>
        <translation>Außerhalb des Filters</translation>
    </message>
    <message>
        <source>It shows the %1 busiest of %2 queues.</source>
        <translation>Gezeigt werden die %1 aktivsten von %2 Queues.</translation>
    </message>
    <message>
        <source>It shows %1 of %2 active threads.</source>
        <translation>Gezeigt werden %1 von %2 aktiven Threads.</translation>
    </message>
    <message>
        <source>Device working</source>
        <translation>Gerät arbeitet</translation>
    </message>
    <message>
        <source>Device stalled</source>
        <translation>Gerät wartet</translation>
    </message>
    <message>
        <source>Launching</source>
        <translation>Kernel-Start</translation>
    </message>
    <message>
        <source>Other call</source>
        <translation>Anderer Aufruf</translation>
    </message>
    <message>
        <source>Library or runtime</source>
        <translation>Bibliothek oder Runtime</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>Annotation</translation>
    </message>
    <message>
        <source>Device memory</source>
        <translation>Gerätespeicher</translation>
    </message>
    <message>
        <source>Clock and power</source>
        <translation>Takt und Leistung</translation>
    </message>
    <message>
        <source>Commands in the queue</source>
        <translation>Befehle in der Queue</translation>
    </message>
    <message>
        <source>One of these is a replay of a single launch, so the whole runs do not compare.</source>
        <translation>Eines der beiden Ergebnisse ist die Wiederholung eines einzelnen Starts, daher sind die ganzen Läufe nicht vergleichbar.</translation>
    </message>
    <message>
        <source>Kernel versions compares them launch for launch.</source>
        <translation>Unter „Kernel-Versionen“ werden sie Start für Start verglichen.</translation>
    </message>
    <message>
        <source>The filter leaves no time of one of the runs.</source>
        <translation>Der Filter lässt von einem der Läufe keine Zeit übrig.</translation>
    </message>
    <message>
        <source>The runs have no kernel in common. A took %1, and B %2.</source>
        <translation>Die Läufe haben keinen Kernel gemeinsam. A dauerte %1 und B %2.</translation>
    </message>
    <message>
        <source>Further Findings</source>
        <translation>Weitere Befunde</translation>
    </message>
    <message>
        <source>Advice that would save less is left out: %1.</source>
        <translation>Ausgelassene Empfehlungen, die weniger sparen würden: %1.</translation>
    </message>
    <message>
        <source>The filter&apos;s time range lies outside the run.</source>
        <translation>Der Zeitbereich des Filters liegt außerhalb des Laufs.</translation>
    </message>
    <message>
        <source>The filter&apos;s time range</source>
        <translation>Der Zeitbereich des Filters</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Der ganze Lauf</translation>
    </message>
    <message>
        <source>From the first command to the last</source>
        <translation>Vom ersten bis zum letzten Befehl</translation>
    </message>
    <message>
        <source>Hottest Host Lines</source>
        <translation>Aufwendigste Host-Zeilen</translation>
    </message>
    <message>
        <source>No sample fell on host code that has line information. Build the program with -g.</source>
        <translation>Keine Stichprobe fiel auf Host-Code mit Zeileninformationen. Bauen Sie das Programm mit -g.</translation>
    </message>
    <message>
        <source>These cover the whole run. Most figures that are 0 are left out.</source>
        <translation>Diese Werte gelten für den ganzen Lauf. Die meisten, die 0 sind, werden ausgelassen.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>This report is filtered. It covers only: %1.</source>
        <translation>Dieser Bericht ist gefiltert. Er umfasst nur: %1.</translation>
    </message>
    <message>
        <source>Its source is not in the result. For SYCL, compile with -g -O2. If the files have moved, pass -source-search-dir.</source>
        <translation>Sein Quelltext ist nicht im Ergebnis. Kompilieren Sie bei SYCL mit -g -O2. Falls die Dateien verschoben wurden, geben Sie -source-search-dir an.</translation>
    </message>
    <message>
        <source>The chart has the %1 longest of %2 kernels and work sizes.</source>
        <translation>Das Diagramm zeigt die %1 längsten von %2 Kerneln und Arbeitsgrößen.</translation>
    </message>
    <message>
        <source>Hottest Kernels</source>
        <translation>Aufwendigste Kernel</translation>
    </message>
    <message>
        <source>No kernel that passes the filter has operations, bytes and a rate. The analysis type roofline collects them.</source>
        <translation>Kein Kernel, der zum Filter passt, hat Operationen, Bytes und eine Rate. Der Analysetyp roofline zeichnet sie auf.</translation>
    </message>
    <message>
        <source>Kernels and work sizes without counts or times are left out: %1.</source>
        <translation>Ausgelassene Kernel und Arbeitsgrößen ohne Zählwerte oder Zeiten: %1.</translation>
    </message>
    <message>
        <source>The source looked generated, and is reformatted. A row has the number of its first line, and the figures of all its lines.</source>
        <translation>Der Quelltext sah generiert aus und wurde neu formatiert. Eine Tabellenzeile trägt die Nummer ihrer ersten Quellzeile und die Werte all ihrer Quellzeilen.</translation>
    </message>
    <message>
        <source>The kernel is long, so only a part of it is shown.</source>
        <translation>Der Kernel ist lang, daher wird nur ein Teil gezeigt.</translation>
    </message>
    <message>
        <source>Times are estimates: the kernel&apos;s time, shared out among its lines (%1).</source>
        <translation>Die Zeiten sind Schätzungen: die Zeit des Kernels, auf seine Zeilen verteilt (%1).</translation>
    </message>
    <message>
        <source>Times are estimated from samples of the CPU, and add up over its threads.</source>
        <translation>Die Zeiten sind aus CPU-Stichproben geschätzt und über die Threads summiert.</translation>
    </message>
    <message>
        <source>Its lines have counts, but no times.</source>
        <translation>Seine Zeilen haben Zählwerte, aber keine Zeiten.</translation>
    </message>
    <message>
        <source>Accesses and lanes are not measured, but modelled for %1 lanes.</source>
        <translation>Zugriffe und Lanes sind nicht gemessen, sondern für %1 Lanes modelliert.</translation>
    </message>
    <message>
        <source>These lines have %1 of its time.</source>
        <translation>Auf diese Zeilen entfallen %1 seiner Zeit.</translation>
    </message>
    <message>
        <source>Its number in the file.</source>
        <translation>Ihre Nummer in der Datei.</translation>
    </message>
    <message>
        <source>Estimate: the kernel&apos;s time on this line.</source>
        <translation>Schätzung: die Zeit des Kernels in dieser Zeile.</translation>
    </message>
    <message>
        <source>Its share of the kernel&apos;s time.</source>
        <translation>Ihr Anteil an der Zeit des Kernels.</translation>
    </message>
    <message>
        <source>The summary, advice, kernels with their source, and diagnostics, to send to others.</source>
        <translation>Übersicht, Empfehlungen, Kernel mit Quelltext und Diagnose, zum Weitergeben.</translation>
    </message>
    <message>
        <source>Those that ran in any part of the range.</source>
        <translation>Die Befehle, die in irgendeinem Teil des Bereichs liefen.</translation>
    </message>
    <message>
        <source>Each transfer counts in full.</source>
        <translation>Jeder Transfer zählt vollständig.</translation>
    </message>
    <message>
        <source>PoCL worker</source>
        <translation>PoCL-Worker</translation>
    </message>
    <message>
        <source>TBB worker</source>
        <translation>TBB-Worker</translation>
    </message>
    <message>
        <source>Intel helper</source>
        <translation>Intel-Helfer</translation>
    </message>
    <message>
        <source>NVIDIA helper</source>
        <translation>NVIDIA-Helfer</translation>
    </message>
    <message>
        <source>AMD helper</source>
        <translation>AMD-Helfer</translation>
    </message>
    <message>
        <source>SYCL helper</source>
        <translation>SYCL-Helfer</translation>
    </message>
    <message>
        <source>Time blocked</source>
        <translation>Zeit blockiert</translation>
    </message>
    <message>
        <source>How long the thread stayed blocked.</source>
        <translation>Wie lange der Thread blockiert blieb.</translation>
    </message>
    <message>
        <source>Sampled time</source>
        <translation>Abgetastete Zeit</translation>
    </message>
    <message>
        <source>The time that the samples stand for, with any preemption between them.</source>
        <translation>Die Zeit, für die die Stichproben stehen, samt etwaiger Verdrängung dazwischen.</translation>
    </message>
    <message>
        <source>The thread&apos;s CPU samples in this time.</source>
        <translation>Die CPU-Stichproben des Threads in dieser Zeit.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>The function and its callers, where the bar was chosen.</source>
        <translation>Die Funktion und ihre Aufrufer an der Stelle, an der der Balken gewählt wurde.</translation>
    </message>
    <message>
        <source>Calling</source>
        <translation>Ruft auf</translation>
    </message>
    <message>
        <source>What it had called there, down to the innermost function.</source>
        <translation>Was sie dort aufgerufen hatte, bis zur innersten Funktion.</translation>
    </message>
    <message>
        <source>Show on Timeline</source>
        <translation>In der Zeitleiste zeigen</translation>
    </message>
    <message>
        <source>Open Kernel</source>
        <translation>Kernel öffnen</translation>
    </message>
    <message>
        <source>Try a Change</source>
        <translation>Änderung testen</translation>
    </message>
    <message>
        <source>Saves about %1</source>
        <translation>Spart etwa %1</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Leerlaufzeit</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>Was zu ändern ist</translation>
    </message>
    <message>
        <source>Each by itself, so savings may overlap. The bar is its share of the elapsed time.</source>
        <translation>Jede Änderung für sich, daher können sich Einsparungen überlappen. Der Balken zeigt ihren Anteil an der verstrichenen Zeit.</translation>
    </message>
    <message>
        <source>Details of the advice</source>
        <translation>Details der Empfehlung</translation>
    </message>
    <message>
        <source>this is a saved variant</source>
        <translation>dies ist eine gespeicherte Variante</translation>
    </message>
    <message>
        <source>No filter. Right-click a row or a lane to add one.</source>
        <translation>Kein Filter. Ein Rechtsklick auf eine Zeile oder Spur fügt einen hinzu.</translation>
    </message>
    <message>
        <source>It has no time budget.</source>
        <translation>Dieser Lauf hat kein Zeitbudget.</translation>
    </message>
    <message>
        <source>A: %1 (baseline)</source>
        <translation>A: %1 (Referenz)</translation>
    </message>
    <message>
        <source>B: %1</source>
        <translation>B: %1</translation>
    </message>
    <message>
        <source>Launch intervals</source>
        <translation>Startabstände</translation>
    </message>
    <message>
        <source>Chance could make a change of %1.</source>
        <translation>Eine Änderung von %1 könnte Zufall sein.</translation>
    </message>
    <message>
        <source>Median time: %1</source>
        <translation>Medianzeit: %1</translation>
    </message>
    <message>
        <source>The time from one launch of a kernel to its next.</source>
        <translation>Die Zeit von einem Start eines Kernels bis zu seinem nächsten.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Double-click a kernel to compare its two versions.</source>
        <translation>Doppelklicken Sie auf einen Kernel, um seine beiden Versionen zu vergleichen.</translation>
    </message>
    <message>
        <source>Time A</source>
        <translation>Zeit A</translation>
    </message>
    <message>
        <source>The total time in the baseline.</source>
        <translation>Die Gesamtzeit in der Referenz.</translation>
    </message>
    <message>
        <source>Time B</source>
        <translation>Zeit B</translation>
    </message>
    <message>
        <source>The total time in the run that is compared with the baseline.</source>
        <translation>Die Gesamtzeit in dem Lauf, der mit der Referenz verglichen wird.</translation>
    </message>
    <message>
        <source>less | more</source>
        <translation>weniger | mehr</translation>
    </message>
    <message>
        <source>The difference. The device&apos;s work has one scale, and the host&apos;s another.</source>
        <translation>Die Differenz. Die Arbeit des Geräts hat einen Maßstab, die des Hosts einen anderen.</translation>
    </message>
    <message>
        <source>Whether the change is more than chance could make. If that is not known, it is grey.</source>
        <translation>Ob die Änderung größer ist, als der Zufall erklären könnte. Ist das nicht bekannt, ist sie grau.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>The number of launches or calls, in A and then in B.</source>
        <translation>Die Zahl der Starts oder Aufrufe, erst in A, dann in B.</translation>
    </message>
    <message>
        <source>A is %1, the baseline. B is %2.</source>
        <translation>A ist %1, die Referenz. B ist %2.</translation>
    </message>
    <message>
        <source>%1: the longest %2 of %3</source>
        <translation>%1: die längsten %2 von %3</translation>
    </message>
    <message>
        <source>On the device</source>
        <translation>Auf dem Gerät</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>Auf der CPU</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 selected, from %2 to %3</source>
        <translation>%1 gewählt, von %2 bis %3</translation>
    </message>
    <message>
        <source>Statistics of a range</source>
        <translation>Statistik eines Bereichs</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Host and device working</source>
        <translation>Host und Gerät arbeiten</translation>
    </message>
    <message>
        <source>Blank in the first %1 rows.</source>
        <translation>In den ersten %1 Zeilen leer.</translation>
    </message>
    <message>
        <source>Blank in every row.</source>
        <translation>In jeder Zeile leer.</translation>
    </message>
    <message>
        <source>Every row has &quot;%1&quot;.</source>
        <translation>In jeder Zeile steht „%1“.</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Alle zeigen</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>An export has all columns.</source>
        <translation>Ein Export enthält alle Spalten.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>&amp;Hide %1</source>
        <translation>%1 &amp;verbergen</translation>
    </message>
    <message>
        <source>&amp;Choose Columns…</source>
        <translation>Spalten &amp;wählen…</translation>
    </message>
    <message>
        <source>%1, %2 of the whole</source>
        <translation>%1, %2 des Ganzen</translation>
    </message>
    <message>
        <source>Copy with &amp;Headings</source>
        <translation>&amp;Mit Überschriften kopieren</translation>
    </message>
    <message>
        <source>Start at the program&apos;s own code</source>
        <translation>Beim eigenen Code beginnen</translation>
    </message>
    <message>
        <source>The program&apos;s own code</source>
        <translation>Eigener Code des Programms</translation>
    </message>
    <message>
        <source>&amp;Copy Row</source>
        <translation>Zeile &amp;kopieren</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>Line, from 1 to %1:</source>
        <translation>Zeile, von 1 bis %1:</translation>
    </message>
    <message>
        <source>left out by the preprocessor</source>
        <translation>vom Präprozessor ausgelassen</translation>
    </message>
    <message>
        <source>figures are for all of line %1</source>
        <translation>Werte gelten für die ganze Zeile %1</translation>
    </message>
    <message>
        <source>Lines %1 to %2 of the original text</source>
        <translation>Zeilen %1 bis %2 des Originaltexts</translation>
    </message>
    <message>
        <source>The preprocessor left this code out.</source>
        <translation>Der Präprozessor hat diesen Code ausgelassen.</translation>
    </message>
    <message>
        <source>Line %1 was measured as a whole, so its figures cannot be divided among its rows.</source>
        <translation>Zeile %1 wurde als Ganzes gemessen, daher lassen sich ihre Werte nicht auf ihre Teilzeilen aufteilen.</translation>
    </message>
    <message>
        <source>Each function&apos;s time includes the functions that it calls.</source>
        <translation>Die Zeit jeder Funktion schließt die Funktionen ein, die sie aufruft.</translation>
    </message>
    <message>
        <source>Each function has its own share of the operations that were counted in this file.</source>
        <translation>Jede Funktion zeigt ihren eigenen Anteil an den Operationen, die in dieser Datei gezählt wurden.</translation>
    </message>
    <message>
        <source>Each function has its own share of this file&apos;s time, without the functions that it calls.</source>
        <translation>Jede Funktion zeigt ihren eigenen Anteil an der Zeit dieser Datei, ohne die Funktionen, die sie aufruft.</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Go to a function</source>
        <translation>Zu einer Funktion gehen</translation>
    </message>
    <message>
        <source>It shares a line with another function, and a line&apos;s cost cannot be divided.</source>
        <translation>Sie teilt sich eine Zeile mit einer anderen Funktion, und die Kosten einer Zeile lassen sich nicht aufteilen.</translation>
    </message>
    <message>
        <source>Columns of figures</source>
        <translation>Spalten mit Werten</translation>
    </message>
    <message>
        <source>No kernel was launched</source>
        <translation>Es wurde kein Kernel gestartet</translation>
    </message>
    <message>
        <source>%1 (program %2)</source>
        <translation>%1 (Programm %2)</translation>
    </message>
    <message>
        <source>Reformatted. The numbers are those of the original lines.</source>
        <translation>Neu formatiert. Die Nummern sind die der ursprünglichen Zeilen.</translation>
    </message>
    <message>
        <source>This text looks generated. It can be laid out for reading, with its figures.</source>
        <translation>Dieser Text sieht generiert aus. Er lässt sich samt seinen Werten lesbar formatieren.</translation>
    </message>
    <message>
        <source>By %1, waits for:</source>
        <translation>Laut %1, wartet auf:</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Kernel page</source>
        <translation>Kernel-Seite</translation>
    </message>
    <message>
        <source>Save about %1</source>
        <translation>Etwa %1 sparen</translation>
    </message>
    <message>
        <source>Analyse the Kernels…</source>
        <translation>Kernel analysieren…</translation>
    </message>
    <message>
        <source>%1 more graphs</source>
        <translation>%1 weitere Graphen</translation>
    </message>
    <message>
        <source>%1 runtime workers</source>
        <translation>%1 Runtime-Worker</translation>
    </message>
    <message>
        <source>%1 idle threads</source>
        <translation>%1 untätige Threads</translation>
    </message>
    <message>
        <source>1 helper process</source>
        <translation>1 Hilfsprozess</translation>
    </message>
    <message>
        <source>%1 helper processes</source>
        <translation>%1 Hilfsprozesse</translation>
    </message>
    <message>
        <source>Show the &amp;Source Line</source>
        <translation>&amp;Quellzeile zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;Folded Lanes</source>
        <translation>&amp;Verborgene Spuren zeigen</translation>
    </message>
    <message>
        <source>Show Brief S&amp;tacks</source>
        <translation>Kurze &amp;Stacks zeigen</translation>
    </message>
    <message>
        <source>Show Whole S&amp;tacks</source>
        <translation>Ganze &amp;Stacks zeigen</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Stacks</translation>
    </message>
    <message>
        <source>The knob &apos;%1&apos; takes up to 4,000 letters. Use * for a part of a name.</source>
        <translation>Die Einstellung &apos;%1&apos; erwartet bis zu 4.000 Zeichen. Verwenden Sie * für einen Teil eines Namens.</translation>
    </message>
    <message>
        <source>The knob &apos;%1&apos; takes kernel names, with * for any text and commas between. It cannot choose among their launches with #.</source>
        <translation>Die Einstellung &apos;%1&apos; erwartet durch Kommas getrennte Kernel-Namen; * steht für beliebigen Text. Einzelne Starts lassen sich hier nicht mit # wählen.</translation>
    </message>
    <message>
        <source>%1 does not build.</source>
        <translation>%1 lässt sich nicht bauen.</translation>
    </message>
    <message>
        <source>SYCL lists the dimensions in reverse, so %1 is {%2} there.</source>
        <translation>SYCL nennt die Dimensionen in umgekehrter Reihenfolge, daher ist %1 dort {%2}.</translation>
    </message>
    <message>
        <source>Some local sizes break the kernel. The program may size buffers for its own, as it does for a reduction, and then only the program can change it.</source>
        <translation>Mit manchen lokalen Größen arbeitet der Kernel falsch. Womöglich bemisst das Programm Puffer nach seiner eigenen lokalen Größe, etwa bei einer Reduktion; dann kann nur das Programm sie ändern.</translation>
    </message>
    <message>
        <source>The captured launch took %1, but its replay only %2, so its rates are the replay&apos;s.</source>
        <translation>Der aufgezeichnete Start dauerte %1, seine Wiederholung aber nur %2, daher stammen die Raten aus der Wiederholung.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a saved variant, which only repeats one launch. Compare the kernel&apos;s versions instead of whole runs.</source>
        <translation>&apos;%1&apos; ist eine gespeicherte Variante, die nur einen Start wiederholt. Vergleichen Sie die Versionen des Kernels statt ganzer Läufe.</translation>
    </message>
    <message>
        <source>Its totals are one launch&apos;s counts times %1.</source>
        <translation>Seine Summen sind die Zählwerte eines Starts mal %1.</translation>
    </message>
    <message>
        <source>Its rates are the replay&apos;s, which was much faster than the launch.</source>
        <translation>Seine Raten stammen aus der Wiederholung, die viel schneller war als der Start.</translation>
    </message>
    <message>
        <source>In SYCL&apos;s Order</source>
        <translation>In SYCL-Reihenfolge</translation>
    </message>
    <message>
        <source>SYCL lists the dimensions of a range in reverse.</source>
        <translation>SYCL nennt die Dimensionen eines Bereichs in umgekehrter Reihenfolge.</translation>
    </message>
    <message>
        <source>A saved variant repeats one captured launch, and the other side was not timed with it. So a small change in time may mean nothing.</source>
        <translation>Eine gespeicherte Variante wiederholt einen aufgezeichneten Start, und für die andere Seite ist keine vergleichbare Zeit bekannt. Eine kleine Änderung der Zeit muss daher nichts bedeuten.</translation>
    </message>
    <message>
        <source>%1 has the time of its replay, as its launch took over 3 times as long.</source>
        <translation>Für %1 gilt die Zeit der Wiederholung, da der Start mehr als 3-mal so lange dauerte.</translation>
    </message>
    <message>
        <source>The slower side has only one launch, and a first launch is often slow.</source>
        <translation>Die langsamere Seite hat nur einen Start, und ein erster Start ist oft langsam.</translation>
    </message>
    <message>
        <source>a replay of the captured launch took %1, and now %2</source>
        <translation>eine Wiederholung des aufgezeichneten Starts dauerte zuvor %1, jetzt %2</translation>
    </message>
    <message>
        <source>a launch took %1, and now %2</source>
        <translation>ein Start dauerte zuvor %1, jetzt %2</translation>
    </message>
    <message>
        <source>No clear change: %1.</source>
        <translation>Keine klare Änderung: %1.</translation>
    </message>
    <message>
        <source>B is %1 times as fast: %2.</source>
        <translation>B ist %1-mal so schnell: %2.</translation>
    </message>
    <message>
        <source>B takes %1 times as long: %2.</source>
        <translation>B dauert %1-mal so lange: %2.</translation>
    </message>
    <message>
        <source>The code of %1 has no line information. Compile SYCL with -g -O2.</source>
        <translation>Der Code von %1 hat keine Zeileninformationen. Kompilieren Sie SYCL mit -g -O2.</translation>
    </message>
    <message>
        <source>The variants that were measured under Try a change would be lost too.</source>
        <translation>Auch die unter „Änderung testen“ gemessenen Varianten gingen verloren.</translation>
    </message>
    <message>
        <source>The program&apos;s output may say why it failed.</source>
        <translation>Die Ausgabe des Programms nennt vielleicht den Grund des Fehlers.</translation>
    </message>
    <message>
        <source>Show the Output</source>
        <translation>Ausgabe zeigen</translation>
    </message>
    <message>
        <source>The program failed</source>
        <translation>Das Programm ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Save the Edit?</source>
        <translation>Änderung speichern?</translation>
    </message>
    <message>
        <source>%1 was edited under Try a change in &apos;%2&apos;, and that source has not been saved.</source>
        <translation>%1 wurde in „%2“ unter „Änderung testen“ bearbeitet, und diese Quelle ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>In the Comparison</source>
        <translation>Im Vergleich</translation>
    </message>
    <message>
        <source>Swap A and B</source>
        <translation>A und B tauschen</translation>
    </message>
    <message>
        <source>The capture in &apos;%1&apos; is here without its buffers. To try a change, analyse the kernel on this machine.</source>
        <translation>Der Aufzeichnung in „%1“ fehlen hier die Puffer. Um eine Änderung zu testen, analysieren Sie den Kernel auf diesem Rechner.</translation>
    </message>
    <message>
        <source>This result is here without its captured launches, which belong in &apos;%1&apos;. To try a change, analyse the kernel on this machine.</source>
        <translation>Diesem Ergebnis fehlen hier die aufgezeichneten Starts, die nach „%1“ gehören. Um eine Änderung zu testen, analysieren Sie den Kernel auf diesem Rechner.</translation>
    </message>
    <message>
        <source>On such a GPU, check it in Try a change (%1).</source>
        <translation>Prüfen Sie es auf einer solchen GPU unter „Änderung testen“ (%1).</translation>
    </message>
    <message>
        <source>Check it in Try a change (%1).</source>
        <translation>Prüfen Sie es unter „Änderung testen“ (%1).</translation>
    </message>
    <message>
        <source>To check it, collect with kernel-analysis, and then use Try a change (%1).</source>
        <translation>Um es zu prüfen, erfassen Sie mit kernel-analysis und verwenden dann „Änderung testen“ (%1).</translation>
    </message>
    <message>
        <source>The rules for GPUs, such as those on access patterns, were not applied on this CPU. To get them, analyse again with a SIMD width of 32 (-knob simd-width=32).</source>
        <translation>Die Regeln für GPUs, etwa die zu Zugriffsmustern, wurden auf dieser CPU nicht angewandt. Analysieren Sie dafür erneut mit einer SIMD-Breite von 32 (-knob simd-width=32).</translation>
    </message>
    <message>
        <source>Sort or bucket the indices into %1, so that neighbouring work items use the same 32-byte sectors.</source>
        <translation>Sortieren oder gruppieren Sie die Indizes in %1, damit benachbarte Work-Items dieselben 32-Byte-Sektoren nutzen.</translation>
    </message>
    <message>
        <source>If it is a small table, copy it to local memory instead.</source>
        <translation>Ist es eine kleine Tabelle, kopieren Sie sie stattdessen in den lokalen Speicher.</translation>
    </message>
    <message>
        <source>The estimate is the most that this could save.</source>
        <translation>Die Schätzung ist die größtmögliche Einsparung.</translation>
    </message>
    <message>
        <source>The addresses of neighbouring work items are scattered.</source>
        <translation>Die Adressen benachbarter Work-Items liegen verstreut.</translation>
    </message>
    <message>
        <source>Read that kernel line by line in the Source view. Then time an edit or another work-group size in Try a change (-replay), without running the program again.</source>
        <translation>Lesen Sie diesen Kernel Zeile für Zeile in der Ansicht „Quelle“. Messen Sie dann unter „Änderung testen“ (-replay) eine Änderung oder eine andere Work-Group-Größe, ohne das Programm erneut auszuführen.</translation>
    </message>
    <message>
        <source>See which data moves, and whether it could stay on the device, in Bottom-up by call site (-report gpu-computing-tasks -group-by call-site).</source>
        <translation>Prüfen Sie in Bottom-up nach Aufrufstelle (-report gpu-computing-tasks -group-by call-site), welche Daten bewegt werden und ob sie auf dem Gerät bleiben könnten.</translation>
    </message>
    <message>
        <source>See which programs are built, and whether this run needs them all, in the Source view (-report programs).</source>
        <translation>Prüfen Sie in der Ansicht „Quelle“ (-report programs), welche Programme gebaut werden und ob dieser Lauf alle braucht.</translation>
    </message>
    <message>
        <source>See which calls take the time, and whether fewer contexts, queues or buffers would do, in API calls (-report api-calls). Starting a driver is a fixed cost, which only a longer run makes up for.</source>
        <translation>Prüfen Sie unter „API-Aufrufe“ (-report api-calls), welche Aufrufe die Zeit brauchen und ob weniger Kontexte, Queues oder Puffer genügen. Der Start eines Treibers ist ein fester Aufwand, den nur ein längerer Lauf aufwiegt.</translation>
    </message>
    <message>
        <source>See which lines launch and wait most often in Bottom-up by call site (-report gpu-computing-tasks -group-by call-site), and give each launch more work.</source>
        <translation>Prüfen Sie in Bottom-up nach Aufrufstelle (-report gpu-computing-tasks -group-by call-site), welche Zeilen am häufigsten starten und warten, und geben Sie jedem Start mehr Arbeit.</translation>
    </message>
    <message>
        <source>See which functions take the time in the Flame graph or in Top-down (-report top-down).</source>
        <translation>Prüfen Sie im Flame-Graph oder in Top-down (-report top-down), welche Funktionen die Zeit brauchen.</translation>
    </message>
    <message>
        <source>This time is the profiler&apos;s, not the program&apos;s. A second run reuses kernels with line information. To do without them, set Kernel lines to none (-knob kernel-lines=none).</source>
        <translation>Diese Zeit gehört dem Profiler, nicht dem Programm. Ein zweiter Lauf verwendet Kernel mit Zeileninformation wieder. Um darauf zu verzichten, setzen Sie „Kernel-Zeilen“ auf none (-knob kernel-lines=none).</translation>
    </message>
    <message>
        <source>A CPU runtime&apos;s workers count as their device, except while they compile.</source>
        <translation>Die Worker einer CPU-Laufzeit zählen als ihr Gerät, außer während sie kompilieren.</translation>
    </message>
    <message>
        <source>Host in %1 and elsewhere</source>
        <translation>Host in %1 und anderswo</translation>
    </message>
    <message>
        <source>%1, in part</source>
        <translation>%1, teilweise</translation>
    </message>
    <message>
        <source>Timing each line made the replay of %1 about %2 times slower, so the shares of its quickest lines are rough.</source>
        <translation>Die Zeitmessung jeder Zeile machte die Wiederholung von %1 etwa %2-mal langsamer. Die Anteile der schnellsten Zeilen sind daher grob.</translation>
    </message>
    <message>
        <source>Name this kernel in its Kernels field (-knob computing-tasks-of-interest).</source>
        <translation>Nennen Sie diesen Kernel dort im Feld „Kernel“ (-knob computing-tasks-of-interest).</translation>
    </message>
    <message>
        <source>%1 in no time</source>
        <translation>%1 ohne Zeitbedarf</translation>
    </message>
    <message>
        <source>%1 in %2% of the time</source>
        <translation>%1 in %2 % der Zeit</translation>
    </message>
    <message>
        <source>What is changed, with all else as it was recorded.</source>
        <translation>Was geändert wird. Alles andere bleibt wie aufgezeichnet.</translation>
    </message>
    <message>
        <source>B is %1 times as fast: from %2 to %3.</source>
        <translation>B ist %1-mal so schnell: von %2 auf %3.</translation>
    </message>
    <message>
        <source>B takes %1 times as long: from %2 to %3.</source>
        <translation>B braucht %1-mal so lange: von %2 auf %3.</translation>
    </message>
    <message>
        <source>B takes about as long: from %1 to %2.</source>
        <translation>B braucht etwa gleich lange: von %1 auf %2.</translation>
    </message>
    <message>
        <source>%1 saved %2: from %3 to %4.</source>
        <translation>%1 sparte %2: von %3 auf %4.</translation>
    </message>
    <message>
        <source>%1 lost %2: from %3 to %4.</source>
        <translation>%1 verlor %2: von %3 auf %4.</translation>
    </message>
    <message>
        <source>The greatest change is outside the device&apos;s work. %1: from %2 to %3.</source>
        <translation>Die größte Änderung liegt außerhalb der Arbeit des Geräts. %1: von %2 auf %3.</translation>
    </message>
    <message>
        <source>That leaves out the profiler&apos;s own time: %1 in A, and %2 in B.</source>
        <translation>Die eigene Zeit des Profilers ist dabei ausgenommen: %1 in A und %2 in B.</translation>
    </message>
    <message>
        <source>The machine was overloaded during both runs, so other programs may have made the difference.</source>
        <translation>Der Rechner war in beiden Läufen überlastet. Der Unterschied kann daher von anderen Programmen stammen.</translation>
    </message>
    <message>
        <source>The machine was overloaded during &apos;%1&apos;, so other programs may have made the difference.</source>
        <translation>Der Rechner war während „%1“ überlastet. Der Unterschied kann daher von anderen Programmen stammen.</translation>
    </message>
    <message>
        <source>No metrics were recorded. Collect with gpu-hotspots, or with Device usage on (-knob enable-gpu-usage=true); &apos;queuescope-cl -self-check&apos; says what this machine can measure.</source>
        <translation>Es wurden keine Metriken aufgezeichnet. Erfassen Sie mit gpu-hotspots oder mit eingeschalteter „Geräteauslastung“ (-knob enable-gpu-usage=true); „queuescope-cl -self-check“ zeigt, was dieser Rechner messen kann.</translation>
    </message>
    <message>
        <source>It is not known to be a runtime&apos;s thread.</source>
        <translation>Er ist nicht als Thread einer Laufzeit bekannt.</translation>
    </message>
    <message>
        <source>Estimate: only the cost of recording, which is the sum of the next three over all threads. The time budget&apos;s Profiler also has the rebuilding of kernels with line information, and the runtime&apos;s cost of timing launches. CPU sampling is in neither.</source>
        <translation>Schätzung: nur der Aufwand der Aufzeichnung, also die Summe der nächsten drei über alle Threads. „Profiler“ im Zeitbudget enthält außerdem den Neubau der Kernel mit Zeileninformation und den Aufwand der Laufzeit für die Zeitmessung der Starts. Das CPU-Sampling ist in keinem von beiden enthalten.</translation>
    </message>
    <message>
        <source>The calls that build programs include %1 in which the profiler built them again with line information. The time budget counts that as Profiler, not as Compiling.</source>
        <translation>Die Aufrufe, die Programme bauen, enthalten %1, in denen der Profiler sie mit Zeileninformation neu baute. Das Zeitbudget zählt das als „Profiler“, nicht als „Kompilieren“.</translation>
    </message>
    <message>
        <source>%1 was not analysed. Name it in the Kernels field (-knob computing-tasks-of-interest).</source>
        <translation>%1 wurde nicht analysiert. Nennen Sie ihn im Feld „Kernel“ (-knob computing-tasks-of-interest).</translation>
    </message>
    <message>
        <source>The result does not hold this file. To include it, name its folder with -source-search-dir.</source>
        <translation>Das Ergebnis enthält diese Datei nicht. Um sie aufzunehmen, nennen Sie ihren Ordner mit -source-search-dir.</translation>
    </message>
    <message>
        <source>The stacks that enqueued commands were not recorded. Collect with Call sites on (-knob enable-tasks-stack-collection=true).</source>
        <translation>Die Stacks, die Befehle einreihten, wurden nicht aufgezeichnet. Erfassen Sie mit eingeschalteten „Aufrufstellen“ (-knob enable-tasks-stack-collection=true).</translation>
    </message>
    <message>
        <source>The accesses and branches of %1 are modelled from its start alone, as its work items take more steps than a trace can hold.</source>
        <translation>Die Zugriffe und Verzweigungen von %1 sind nur aus seinem Anfang modelliert, da seine Work-Items mehr Schritte machen, als ein Trace fasst.</translation>
    </message>
    <message>
        <source>For the time of each line of a kernel, collect with gpu-hotspots, or set Kernel lines to sampling (-knob kernel-lines=sampling). For its counts, on any device, collect with roofline.</source>
        <translation>Für die Zeit jeder Zeile eines Kernels erfassen Sie mit gpu-hotspots oder setzen „Kernel-Zeilen“ auf sampling (-knob kernel-lines=sampling). Für seine Zählwerte erfassen Sie auf jedem Gerät mit roofline.</translation>
    </message>
    <message>
        <source>OpenCL and Level Zero were not traced. Collect with Trace API calls on (-knob enable-gpu-runtimes=true).</source>
        <translation>OpenCL und Level Zero wurden nicht verfolgt. Erfassen Sie mit eingeschaltetem „API-Aufrufe verfolgen“ (-knob enable-gpu-runtimes=true).</translation>
    </message>
    <message>
        <source>They were not asked for. Collect with gpu-hotspots, or with GPU counters on (-knob gpu-counters-mode=overview).</source>
        <translation>Sie wurden nicht angefordert. Erfassen Sie mit gpu-hotspots oder mit eingeschaltetem „GPU-Zähler“ (-knob gpu-counters-mode=overview).</translation>
    </message>
    <message>
        <source>Columns (%1 hidden)</source>
        <translation>Spalten (%1 ausgeblendet)</translation>
    </message>
    <message>
        <source>nothing (running)</source>
        <translation>nichts (läuft)</translation>
    </message>
    <message>
        <source>%3 of %2 are in %1 alone.</source>
        <translation>%3 von %2 gibt es nur in %1.</translation>
    </message>
</context>
</TS>
