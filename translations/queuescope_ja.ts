<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>queuescope</name>
    <message>
        <source>The search folder &apos;%1&apos; does not exist.</source>
        <translation>検索フォルダー &apos;%1&apos; は存在しません。</translation>
    </message>
    <message>
        <source>-duration needs a number of seconds above 0, not &apos;%1&apos;.</source>
        <translation>-duration には &apos;%1&apos; ではなく、0 より大きい秒数を指定してください。</translation>
    </message>
    <message>
        <source>-resume-after needs a number of seconds, not &apos;%1&apos;.</source>
        <translation>-resume-after には &apos;%1&apos; ではなく、秒数を指定してください。</translation>
    </message>
    <message>
        <source>-data-limit needs a number of MiB, or 0 for no limit, not &apos;%1&apos;.</source>
        <translation>-data-limit には &apos;%1&apos; ではなく、MiB 単位の数値 (無制限なら 0) を指定してください。</translation>
    </message>
    <message>
        <source>Name the program to profile after &apos;--&apos;, or a running one with -target-pid.</source>
        <translation>プロファイルするプログラムを &apos;--&apos; の後に指定するか、実行中のものを -target-pid で指定してください。</translation>
    </message>
    <message>
        <source>Finalising</source>
        <translation>ファイナライズ中</translation>
    </message>
    <message>
        <source>The result is in &apos;%1&apos;.</source>
        <translation>結果は &apos;%1&apos; にあります。</translation>
    </message>
    <message>
        <source>Rank %1 failed, with exit status %2. If the launcher now ends the job, all ranks&apos; data is kept in &apos;%3&apos;: finalise it with &apos;queuescope-cl -finalize&apos;.</source>
        <translation>ランク %1 が終了ステータス %2 で失敗しました。ランチャーがここでジョブを終了しても、全ランクのデータは &apos;%3&apos; に残ります。&apos;queuescope-cl -finalize&apos; でファイナライズしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has been resolved again.</source>
        <translation>&apos;%1&apos; を再解決しました。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is finalised already.</source>
        <translation>&apos;%1&apos; はファイナライズ済みです。</translation>
    </message>
    <message>
        <source>The raw stream was cut short. The result holds what was recorded up to there.</source>
        <translation>生ストリームが途中で切れています。結果にはそこまでの記録が含まれます。</translation>
    </message>
    <message>
        <source>The collection in &apos;%1&apos; has ended.</source>
        <translation>&apos;%1&apos; の収集は終了しました。</translation>
    </message>
    <message>
        <source>There is no collection in &apos;%1&apos;.</source>
        <translation>&apos;%1&apos; に収集はありません。</translation>
    </message>
    <message>
        <source>No collection of yours is running in &apos;%1&apos;. Only the user who started one can steer it, on the machine where it runs. If it has ended, finalise it with &apos;queuescope-cl -finalize&apos;.</source>
        <translation>&apos;%1&apos; では、あなたが開始した収集は実行されていません。収集を操作できるのは開始したユーザーだけで、実行中のマシン上に限られます。終了済みの場合は &apos;queuescope-cl -finalize&apos; でファイナライズしてください。</translation>
    </message>
    <message>
        <source>The collection in &apos;%1&apos; did not answer for 30 s. The request stands.</source>
        <translation>&apos;%1&apos; の収集が 30 s の間応答しませんでした。要求は引き続き有効です。</translation>
    </message>
    <message>
        <source>command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>標準出力に書き込めません: %1。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>Cannot start &apos;%1&apos;: %2.</source>
        <translation>&apos;%1&apos; を起動できません: %2。</translation>
    </message>
    <message>
        <source>-export needs a file to write: -report-output FILE.</source>
        <translation>-export には出力先のファイルが必要です: -report-output FILE。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポート中</translation>
    </message>
    <message>
        <source>Saved &apos;%1&apos;.</source>
        <translation>&apos;%1&apos; を保存しました。</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>インポート中</translation>
    </message>
    <message>
        <source>The trace was cut short. The result holds its events up to there.</source>
        <translation>トレースが途中で切れています。結果にはそこまでのイベントが含まれます。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>使い方:</translation>
    </message>
    <message>
        <source>Options take one dash or two, and &apos;-option value&apos; or &apos;-option=value&apos;.</source>
        <translation>オプションのダッシュは 1 つでも 2 つでもよく、&apos;-option value&apos; または &apos;-option=value&apos; の形で指定します。</translation>
    </message>
    <message>
        <source>The argument &apos;%1&apos; is not UTF-8. queuescope-agent, or a script, can pass it on as it is.</source>
        <translation>引数 &apos;%1&apos; は UTF-8 ではありません。queuescope-agent またはスクリプトを使えば、そのまま渡せます。</translation>
    </message>
    <message>
        <source>See &apos;queuescope-cl -help&apos;.</source>
        <translation>&apos;queuescope-cl -help&apos; を参照してください。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Options for all actions</source>
        <translation>全アクション共通のオプション</translation>
    </message>
    <message>
        <source>Options for -collect</source>
        <translation>-collect のオプション</translation>
    </message>
    <message>
        <source>Options for -report</source>
        <translation>-report のオプション</translation>
    </message>
    <message>
        <source>Analysis types</source>
        <translation>解析タイプ</translation>
    </message>
    <message>
        <source>Knobs</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation>終了ステータス</translation>
    </message>
    <message>
        <source>Done, also if the program failed.</source>
        <translation>完了 (プログラムが失敗した場合も含む)。</translation>
    </message>
    <message>
        <source>Failed.</source>
        <translation>失敗。</translation>
    </message>
    <message>
        <source>Wrong usage.</source>
        <translation>使い方の誤り。</translation>
    </message>
    <message>
        <source>-fail-on-regression found one.</source>
        <translation>-fail-on-regression が性能低下を検出。</translation>
    </message>
    <message>
        <source>option</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Run a program and record it.</source>
        <translation>プログラムを実行して記録します。</translation>
    </message>
    <message>
        <source>Print a report of a result.</source>
        <translation>結果のレポートを表示します。</translation>
    </message>
    <message>
        <source>Make a result from a raw stream, also one that was cut short.</source>
        <translation>生ストリームから結果を作成します。途中で切れたものも使えます。</translation>
    </message>
    <message>
        <source>Write the events for other tools, to the file that -report-output names.</source>
        <translation>他のツール向けに、-report-output で指定したファイルへイベントを書き出します。</translation>
    </message>
    <message>
        <source>Make a result from the Chrome trace JSON of the Intercept Layer or of unitrace.</source>
        <translation>Intercept Layer または unitrace の Chrome トレース JSON から結果を作成します。</translation>
    </message>
    <message>
        <source>Steer a running collection.</source>
        <translation>実行中の収集を操作します。</translation>
    </message>
    <message>
        <source>Start a program that can be attached to later without ptrace, with exact times.</source>
        <translation>後から ptrace なしでアタッチでき、正確な時間を測れるようにプログラムを起動します。</translation>
    </message>
    <message>
        <source>Say what this machine can measure, and how to fix the rest.</source>
        <translation>このマシンで測定できる項目と、できない項目の対処法を表示します。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>The result. By default r@@@{at} when collecting, else the latest. Two are compared.</source>
        <translation>対象の結果。既定は収集時には r@@@{at}、それ以外は最新の結果です。2 つ指定すると比較します。</translation>
    </message>
    <message>
        <source>Where results are kept. By default, here.</source>
        <translation>結果の保存先。既定は現在のフォルダーです。</translation>
    </message>
    <message>
        <source>Print no progress. Warnings and errors remain.</source>
        <translation>進行状況を表示しません。警告とエラーは表示します。</translation>
    </message>
    <message>
        <source>Look for source files here too.</source>
        <translation>ソースファイルをここからも探します。</translation>
    </message>
    <message>
        <source>When finalising, look for binaries and debug files here too.</source>
        <translation>ファイナライズ時に、バイナリとデバッグファイルをここからも探します。</translation>
    </message>
    <message>
        <source>Change a setting of the analysis type.</source>
        <translation>解析タイプの設定を変更します。</translation>
    </message>
    <message>
        <source>Attach to this process, and leave it running.</source>
        <translation>このプロセスにアタッチし、収集後も実行を続けさせます。</translation>
    </message>
    <message>
        <source>The same, by its name.</source>
        <translation>同上。名前で指定します。</translation>
    </message>
    <message>
        <source>Collect there. With -finalize, fetch the rest of a run that was cut off.</source>
        <translation>指定したマシンで収集します。-finalize と併用すると、切断された実行の残りを取得します。</translation>
    </message>
    <message>
        <source>Set a variable for the program.</source>
        <translation>プログラムの環境変数を設定します。</translation>
    </message>
    <message>
        <source>Run the program in this folder.</source>
        <translation>このフォルダーでプログラムを実行します。</translation>
    </message>
    <message>
        <source>End the program after this long.</source>
        <translation>この時間が経過したらプログラムを終了します。</translation>
    </message>
    <message>
        <source>Record nothing until it is resumed.</source>
        <translation>再開されるまで何も記録しません。</translation>
    </message>
    <message>
        <source>Start paused, and resume after this long.</source>
        <translation>一時停止状態で開始し、この時間が経過したら再開します。</translation>
    </message>
    <message>
        <source>Stop once the raw result has this size.</source>
        <translation>生データがこのサイズに達したら停止します。</translation>
    </message>
    <message>
        <source>When stopping, leave the program running.</source>
        <translation>停止時にプログラムを実行したままにします。</translation>
    </message>
    <message>
        <source>Trace only the first process.</source>
        <translation>最初のプロセスだけをトレースします。</translation>
    </message>
    <message>
        <source>Trace every process that the program starts (the default).</source>
        <translation>プログラムが起動するすべてのプロセスをトレースします (既定)。</translation>
    </message>
    <message>
        <source>Exit with the program&apos;s status.</source>
        <translation>プログラムの終了ステータスで終了します。</translation>
    </message>
    <message>
        <source>Print no summary afterwards.</source>
        <translation>終了後に概要を表示しません。</translation>
    </message>
    <message>
        <source>Accepted for Advisor&apos;s scripts; it changes nothing.</source>
        <translation>Advisor のスクリプトとの互換用で、効果はありません。</translation>
    </message>
    <message>
        <source>What a row stands for.</source>
        <translation>1 行が表す単位。</translation>
    </message>
    <message>
        <source>Or comma (the default), semicolon, colon or tab.</source>
        <translation>comma (既定)、semicolon、colon、tab も指定できます。</translation>
    </message>
    <message>
        <source>Write there instead of to standard output.</source>
        <translation>標準出力の代わりにここへ書き込みます。</translation>
    </message>
    <message>
        <source>Keep the first rows, after sorting.</source>
        <translation>並べ替えた後、先頭の行だけを残します。</translation>
    </message>
    <message>
        <source>Sort, smallest first.</source>
        <translation>昇順に並べ替えます。</translation>
    </message>
    <message>
        <source>Sort, largest first.</source>
        <translation>降順に並べ替えます。</translation>
    </message>
    <message>
        <source>Show the first column and these.</source>
        <translation>最初の列と指定した列を表示します。</translation>
    </message>
    <message>
        <source>Keep what matches; with != what does not.</source>
        <translation>一致するものを残します。!= では一致しないものを残します。</translation>
    </message>
    <message>
        <source>Lines, or callers and callees, of one function.</source>
        <translation>1 つの関数の各行、または呼び出し元と呼び出し先。</translation>
    </message>
    <message>
        <source>Keep what reaches into these seconds.</source>
        <translation>この時間範囲 (秒) にかかるものを残します。</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 は値を取りません。</translation>
    </message>
    <message>
        <source>%1 needs a value: %2.</source>
        <translation>%1 には値が必要です: %2。</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 が 2 回指定されています。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 と %2 は同時に使えません。</translation>
    </message>
    <message>
        <source>Say what to do: -collect, -report or -finalize.</source>
        <translation>アクションを指定してください: -collect、-report、-finalize のいずれか。</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <translation>%1 は %2 と併用する場合にのみ使えます。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no option. A result is named with -r.</source>
        <translation>&apos;%1&apos; はオプションではありません。結果は -r で指定します。</translation>
    </message>
    <message>
        <source>-csv-delimiter takes one character other than a quote, or comma, semicolon, colon or tab, not &apos;%1&apos;.</source>
        <translation>-csv-delimiter には &apos;%1&apos; ではなく、引用符以外の 1 文字か、comma、semicolon、colon、tab のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>The report &apos;%1&apos; cannot compare results. These can: %2.</source>
        <translation>レポート &apos;%1&apos; では結果を比較できません。比較できるレポート: %2。</translation>
    </message>
    <message>
        <source>-source-object takes function=NAME, for hotspots by source line or for gprof-cc.</source>
        <translation>-source-object には function=NAME を指定します。ソース行別の hotspots か gprof-cc で使えます。</translation>
    </message>
    <message>
        <source>format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>-limit needs a whole number above 0, not &apos;%1&apos;.</source>
        <translation>-limit には &apos;%1&apos; ではなく、0 より大きい整数を指定してください。</translation>
    </message>
    <message>
        <source>A comparison has a row for each name, and takes no other grouping.</source>
        <translation>比較では名前ごとに 1 行となり、他のグループ化は指定できません。</translation>
    </message>
    <message>
        <source>-fail-on-regression needs a percentage of 0 or more, not &apos;%1&apos;.</source>
        <translation>-fail-on-regression には &apos;%1&apos; ではなく、0 以上のパーセント値を指定してください。</translation>
    </message>
    <message>
        <source>No row passes the filter.</source>
        <translation>フィルターに一致する行はありません。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>The agent was ended before the collection was complete. What it had recorded is kept in &apos;%1&apos;; finalise it with &apos;queuescope-cl -finalize&apos;.</source>
        <translation>収集の完了前にエージェントが終了されました。それまでの記録は &apos;%1&apos; に残っています。&apos;queuescope-cl -finalize&apos; でファイナライズしてください。</translation>
    </message>
    <message>
        <source>The knob &apos;%1&apos; takes %2, not &apos;%3&apos;.</source>
        <translation>設定 &apos;%1&apos; には &apos;%3&apos; ではなく、%2 を指定してください。</translation>
    </message>
    <message>
        <source>Trace OpenCL and Level Zero</source>
        <translation>OpenCL と Level Zero をトレース</translation>
    </message>
    <message>
        <source>Show when each device is busy</source>
        <translation>各デバイスの稼働状況を表示</translation>
    </message>
    <message>
        <source>Unwind the stack of each CPU sample</source>
        <translation>各 CPU サンプルのスタックをアンワインド</translation>
    </message>
    <message>
        <source>The GPU&apos;s hardware counters</source>
        <translation>GPU のハードウェアカウンター</translation>
    </message>
    <message>
        <source>Microseconds between GPU samples</source>
        <translation>GPU のサンプル間隔 (マイクロ秒)</translation>
    </message>
    <message>
        <source>Milliseconds of CPU time between samples</source>
        <translation>サンプル間隔 (CPU 時間、ミリ秒)</translation>
    </message>
    <message>
        <source>Sample with perf events (hw) or timers (sw)</source>
        <translation>perf イベント (hw) またはタイマー (sw) でサンプリング</translation>
    </message>
    <message>
        <source>GPU hotspots</source>
        <translation>GPU ホットスポット</translation>
    </message>
    <message>
        <source>Calls, commands, GPU counters, CPU stacks and kernel lines.</source>
        <translation>呼び出し、コマンド、GPU カウンター、CPU スタック、カーネルの各行。</translation>
    </message>
    <message>
        <source>GPU offload</source>
        <translation>GPU オフロード</translation>
    </message>
    <message>
        <source>Every call and command, on each queue and device.</source>
        <translation>各キューとデバイスでのすべての呼び出しとコマンド。</translation>
    </message>
    <message>
        <source>CPU/GPU concurrency</source>
        <translation>CPU/GPU 並行性</translation>
    </message>
    <message>
        <source>Calls, commands, CPU stacks and thread states.</source>
        <translation>呼び出し、コマンド、CPU スタック、スレッド状態。</translation>
    </message>
    <message>
        <source>Hotspots</source>
        <translation>ホットスポット</translation>
    </message>
    <message>
        <source>CPU stacks and source lines.</source>
        <translation>CPU スタックとソース行。</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>ルーフライン</translation>
    </message>
    <message>
        <source>Two runs: kernels timed, and then counted line by line.</source>
        <translation>2 回実行: カーネルの時間を測定し、次に行ごとにカウント。</translation>
    </message>
    <message>
        <source>knob</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>analysis type</source>
        <translation>解析タイプ</translation>
    </message>
    <message>
        <source>A knob is set with NAME=VALUE, but &apos;%1&apos; has no value.</source>
        <translation>設定は NAME=VALUE の形で指定しますが、&apos;%1&apos; には値がありません。</translation>
    </message>
    <message>
        <source>A remote machine is named as ssh:[user@]host[:port], in letters, digits, &apos;.&apos;, &apos;-&apos; and &apos;_&apos;. &apos;%1&apos; is not.</source>
        <translation>リモートマシンは、英数字と &apos;.&apos;、&apos;-&apos;、&apos;_&apos; を使って ssh:[user@]host[:port] の形で指定します。&apos;%1&apos; はこの形ではありません。</translation>
    </message>
    <message>
        <source>%1 does not sample the CPU, so it has no knob &apos;%2&apos;. cpugpu-concurrency does.</source>
        <translation>%1 は CPU をサンプリングしないため、設定 &apos;%2&apos; はありません。cpugpu-concurrency では使えます。</translation>
    </message>
    <message>
        <source>-target-pid needs the number of a process, not &apos;%1&apos;.</source>
        <translation>-target-pid には &apos;%1&apos; ではなく、プロセス番号を指定してください。</translation>
    </message>
    <message>
        <source>Give only one of -target-pid, -target-process and a program to start.</source>
        <translation>-target-pid、-target-process、起動するプログラムのうち、1 つだけを指定してください。</translation>
    </message>
    <message>
        <source>A process that is running keeps its working folder and its environment.</source>
        <translation>実行中のプロセスの作業フォルダーと環境変数は変更できません。</translation>
    </message>
    <message>
        <source>Name the program to profile.</source>
        <translation>プロファイルするプログラムを指定してください。</translation>
    </message>
    <message>
        <source>An environment variable is set with NAME=VALUE, not &apos;%1&apos;.</source>
        <translation>環境変数は &apos;%1&apos; ではなく、NAME=VALUE の形で指定してください。</translation>
    </message>
    <message>
        <source>Cannot write &apos;%1&apos;: %2. Run &apos;queuescope-cl -finalize&apos; once the job has ended.</source>
        <translation>&apos;%1&apos; に書き込めません: %2。ジョブの終了後に &apos;queuescope-cl -finalize&apos; を実行してください。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Attaching</source>
        <translation>アタッチ中</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>起動中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>収集中</translation>
    </message>
    <message>
        <source>Elapsed Time</source>
        <translation>経過時間</translation>
    </message>
    <message>
        <source>Raw Size</source>
        <translation>生データサイズ</translation>
    </message>
    <message>
        <source>Busiest GPU</source>
        <translation>最も高負荷の GPU</translation>
    </message>
    <message>
        <source>CPU Device Cores Busy</source>
        <translation>CPU デバイスの稼働コア</translation>
    </message>
    <message>
        <source>A name cannot be empty, hold a slash or start with a dot.</source>
        <translation>空の名前、スラッシュを含む名前、ドットで始まる名前は使えません。</translation>
    </message>
    <message>
        <source>Cannot rename &apos;%1&apos; to &apos;%2&apos;: %3.</source>
        <translation>&apos;%1&apos; の名前を &apos;%2&apos; に変更できません: %3。</translation>
    </message>
    <message>
        <source>Cannot move &apos;%1&apos; to the trash: %2.</source>
        <translation>&apos;%1&apos; をゴミ箱に移動できません: %2。</translation>
    </message>
    <message>
        <source>Cannot create the result folder &apos;%1&apos;: %2.</source>
        <translation>結果フォルダー &apos;%1&apos; を作成できません: %2。</translation>
    </message>
    <message>
        <source>There is no result in &apos;%1&apos;. Name one with -r.</source>
        <translation>&apos;%1&apos; に結果がありません。-r で指定してください。</translation>
    </message>
    <message>
        <source>The check did not finish: a driver crashed, or did not answer for a minute. %1</source>
        <translation>チェックが完了しませんでした。ドライバーがクラッシュしたか、1 分間応答しませんでした。%1</translation>
    </message>
    <message>
        <source>Manual (Alt+Left goes back)</source>
        <translation>マニュアル (Alt+Left で戻る)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>エクスポート(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Table as CSV…</source>
        <translation>表を CSV で保存(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Copy View as a Picture</source>
        <translation>ビューを画像としてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>View as &amp;PNG…</source>
        <translation>ビューを PNG で保存(&amp;P)…</translation>
    </message>
    <message>
        <source>View as PNG at &amp;2x…</source>
        <translation>ビューを 2 倍の PNG で保存(&amp;2)…</translation>
    </message>
    <message>
        <source>View as &amp;SVG…</source>
        <translation>ビューを SVG で保存(&amp;S)…</translation>
    </message>
    <message>
        <source>View as P&amp;DF…</source>
        <translation>ビューを PDF で保存(&amp;D)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Follow child processes</source>
        <translation>子プロセスを追跡</translation>
    </message>
    <message>
        <source>Start paused</source>
        <translation>一時停止状態で開始</translation>
    </message>
    <message>
        <source>New Analysis</source>
        <translation>新規解析</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>Choose the process to attach to.</source>
        <translation>アタッチするプロセスを選択してください。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>プログラムの選択</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>フォルダーの選択</translation>
    </message>
    <message>
        <source>What to profile</source>
        <translation>プロファイル対象</translation>
    </message>
    <message>
        <source>This one, or [user@]host to reach with ssh</source>
        <translation>このマシン、または ssh で接続する [user@]host</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>プログラム(&amp;P)</translation>
    </message>
    <message>
        <source>A program or script, as it is</source>
        <translation>プログラムまたはスクリプト (変更は不要)</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>引数(&amp;A)</translation>
    </message>
    <message>
        <source>Quote as in a shell; nothing is expanded</source>
        <translation>引用符はシェルと同様。展開はされません</translation>
    </message>
    <message>
        <source>&amp;Working folder</source>
        <translation>作業フォルダー(&amp;W)</translation>
    </message>
    <message>
        <source>NAME=VALUE, one a line</source>
        <translation>NAME=VALUE を 1 行に 1 つ</translation>
    </message>
    <message>
        <source>The home folder there</source>
        <translation>接続先のホームフォルダー</translation>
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
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Measurable here</source>
        <translation>測定可能</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, from 320x240 to 8192x8192, not &apos;%1&apos;.</source>
        <translation>--size には &apos;%1&apos; ではなく、320x240 から 8192x8192 までの WIDTHxHEIGHT を指定してください。</translation>
    </message>
    <message>
        <source>Shows what an OpenCL or Level Zero program did on every command queue and thread.</source>
        <translation>OpenCL や Level Zero のプログラムが、各コマンドキューとスレッドで何をしたかを表示します。</translation>
    </message>
    <message>
        <source>Result folders or files to open.</source>
        <translation>開く結果フォルダーまたはファイル。</translation>
    </message>
    <message>
        <source>The view to open on: %1.</source>
        <translation>最初に表示するビュー: %1。</translation>
    </message>
    <message>
        <source>Save a picture of the window and exit. Needs no display.</source>
        <translation>ウィンドウの画像を保存して終了します。ディスプレイは不要です。</translation>
    </message>
    <message>
        <source>The size of the window.</source>
        <translation>ウィンドウのサイズ。</translation>
    </message>
    <message>
        <source>view</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>There is no display: DISPLAY is not set. Use --screenshot, or queuescope-cl.</source>
        <translation>ディスプレイがありません: DISPLAY が未設定です。--screenshot または queuescope-cl を使ってください。</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>検索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>検索(&amp;F)</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>前を検索(&amp;P)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Analysis…</source>
        <translation>新規解析(&amp;N)…</translation>
    </message>
    <message>
        <source>Profile the &amp;Sample</source>
        <translation>サンプルをプロファイル(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Results</source>
        <translation>結果を開く</translation>
    </message>
    <message>
        <source>Queuescope results (*.qscope)</source>
        <translation>Queuescope の結果 (*.qscope)</translation>
    </message>
    <message>
        <source>See a Result From a &amp;GPU</source>
        <translation>GPU での結果例を見る(&amp;G)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近の結果を開く(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import a Trace…</source>
        <translation>トレースをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a Trace</source>
        <translation>トレースのインポート</translation>
    </message>
    <message>
        <source>Chrome traces (*.json *.json.gz)</source>
        <translation>Chrome トレース (*.json *.json.gz)</translation>
    </message>
    <message>
        <source>Search &amp;Folders…</source>
        <translation>検索フォルダー(&amp;F)…</translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation>他の結果と比較(&amp;W)</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>名前を変更(&amp;M)…</translation>
    </message>
    <message>
        <source>Move to the &amp;Trash…</source>
        <translation>ゴミ箱に移動(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>N&amp;ext Result</source>
        <translation>次の結果(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Collection</source>
        <translation>収集(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>マーク(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Detach</source>
        <translation>デタッチ(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>バージョン情報(&amp;A)</translation>
    </message>
    <message>
        <source>About Queuescope</source>
        <translation>Queuescope について</translation>
    </message>
    <message>
        <source>Queuescope %1, a profiler for GPU compute.
Free software under the GPL, version 3 or later.</source>
        <translation>Queuescope %1 は GPU コンピューティング用のプロファイラーです。
GPL バージョン 3 以降に基づく自由ソフトウェアです。</translation>
    </message>
    <message>
        <source>The German and Japanese texts are model-translated.</source>
        <translation>ドイツ語と日本語のテキストは AI モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>Open two results first</source>
        <translation>先に結果を 2 つ開いてください</translation>
    </message>
    <message>
        <source>Open results</source>
        <translation>開いている結果</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>新しい名前:</translation>
    </message>
    <message>
        <source>Move &apos;%1&apos; to the trash?</source>
        <translation>&apos;%1&apos; をゴミ箱に移動しますか?</translation>
    </message>
    <message>
        <source>Stop Collecting?</source>
        <translation>収集を停止しますか?</translation>
    </message>
    <message>
        <source>This ends a program that was started here; one that was attached to runs on. What was recorded is kept, and is finalised when you open its folder.</source>
        <translation>ここで起動したプログラムは終了し、アタッチしたプログラムは実行を続けます。記録は保持され、そのフォルダーを開いたときにファイナライズされます。</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>再開(&amp;U)</translation>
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
        <translation>プログラムの出力</translation>
    </message>
    <message>
        <source>dormant</source>
        <translation>休止中</translation>
    </message>
    <message>
        <source>Running processes</source>
        <translation>実行中のプロセス</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用対象</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>コマンドライン</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>転送</translation>
    </message>
    <message>
        <source>API calls</source>
        <translation>API 呼び出し</translation>
    </message>
    <message>
        <source>CPU functions</source>
        <translation>CPU 関数</translation>
    </message>
    <message>
        <source>Callers of %1</source>
        <translation>%1 の呼び出し元</translation>
    </message>
    <message>
        <source>Called by %1</source>
        <translation>%1 の呼び出し先</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>アドバイス</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation>ボトムアップ</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>トップダウン</translation>
    </message>
    <message>
        <source>Caller/Callee</source>
        <translation>呼び出し元/先</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>フレームグラフ</translation>
    </message>
    <message>
        <source>GPU metrics</source>
        <translation>GPU メトリクス</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>マーク</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>デタッチ</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Change and Run Again…</source>
        <translation>変更して再実行…</translation>
    </message>
    <message>
        <source>Cancelled. Open &apos;%1&apos; to go on.</source>
        <translation>キャンセルしました。続けるには &apos;%1&apos; を開いてください。</translation>
    </message>
    <message>
        <source>End the collection, and leave the program running</source>
        <translation>プログラムを実行したまま収集を終了します</translation>
    </message>
    <message>
        <source>Collecting…</source>
        <translation>収集中…</translation>
    </message>
    <message>
        <source>Finalising…</source>
        <translation>ファイナライズ中…</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>インポート中…</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>停止処理中</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止処理中…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resolving</source>
        <translation>解決中</translation>
    </message>
    <message>
        <source>Resolving…</source>
        <translation>解決中…</translation>
    </message>
    <message>
        <source>The analysis failed</source>
        <translation>解析に失敗しました</translation>
    </message>
    <message>
        <source>This result cannot be opened</source>
        <translation>この結果は開けません</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Search names (%1)</source>
        <translation>名前を検索 (%1)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>No task, call or function has that in its name.</source>
        <translation>その文字列を名前に含むタスク、呼び出し、関数はありません。</translation>
    </message>
    <message>
        <source>Enter: next match. Shift+Enter: previous.</source>
        <translation>Enter: 次の一致。Shift+Enter: 前の一致。</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Binaries and symbols</source>
        <translation>バイナリとシンボル</translation>
    </message>
    <message>
        <source>Use these for &amp;all results</source>
        <translation>すべての結果に使用(&amp;A)</translation>
    </message>
    <message>
        <source>Search Folders</source>
        <translation>検索フォルダー</translation>
    </message>
    <message>
        <source>One a line, searched in order. FOLDER/** takes in all folders below it. OLD =&gt; NEW replaces the start of a recorded path.</source>
        <translation>1 行に 1 つ指定し、上から順に検索します。FOLDER/** は配下の全フォルダーを含みます。OLD =&gt; NEW は記録されたパスの先頭を置き換えます。</translation>
    </message>
    <message>
        <source>&amp;Re-resolve</source>
        <translation>再解決(&amp;R)</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Zoom to the Selection</source>
        <translation>選択範囲にズーム(&amp;Z)</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Run</source>
        <translation>実行全体を表示(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Filter to the Selected or Shown Time</source>
        <translation>選択中または表示中の時間で絞り込む(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Clear the Filter</source>
        <translation>フィルターをクリア(&amp;C)</translation>
    </message>
    <message>
        <source>Previous Filter</source>
        <translation>前のフィルター</translation>
    </message>
    <message>
        <source>Next Filter</source>
        <translation>次のフィルター</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>Recent results</source>
        <translation>最近の結果</translation>
    </message>
    <message>
        <source>None yet. You can also drop a result on this window.</source>
        <translation>まだありません。このウィンドウに結果をドロップして開くこともできます。</translation>
    </message>
    <message>
        <source>There are too many events to diagnose at once. The bound and the advice, with its savings, are of the %1 from %2, which is %3 of the time. Filter to look at another part.</source>
        <translation>イベントが多すぎるため、一度には診断できません。律速要因とアドバイス (短縮時間を含む) は、%2 からの %1 (全体の %3) についてのものです。他の部分を見るには絞り込んでください。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Estimated Saving</source>
        <translation>推定短縮時間</translation>
    </message>
    <message>
        <source>Each by itself. Savings may overlap.</source>
        <translation>それぞれ単独での値です。短縮時間は重複することがあります。</translation>
    </message>
    <message>
        <source>It need not cost time.</source>
        <translation>時間の損失になるとは限りません。</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>所見</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>save about %1</source>
        <translation>約 %1 短縮</translation>
    </message>
    <message>
        <source>No rule found anything worth changing.</source>
        <translation>どのルールでも、変更すべき点は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Blocking transfers</source>
        <translation>ブロッキング転送</translation>
    </message>
    <message>
        <source>%1 blocking transfers took %2, and the work after each began only when it had ended.</source>
        <translation>%1 回のブロッキング転送に %2 かかり、後続の処理は各転送が終わるまで始まりませんでした。</translation>
    </message>
    <message>
        <source>Enqueue them without blocking, on a queue of their own, and alternate between two buffers. Wait for the event where the data is needed.</source>
        <translation>専用のキューにノンブロッキングでエンキューし、2 つのバッファーを交互に使ってください。イベントはデータが必要になる箇所で待機します。</translation>
    </message>
    <message>
        <source>Buffers created in a loop</source>
        <translation>ループ内でのバッファー作成</translation>
    </message>
    <message>
        <source>%1 times, memory was released and then allocated again. Those calls took %2.</source>
        <translation>メモリの解放と再割り当てが %1 回ありました。それらの呼び出しに %2 かかりました。</translation>
    </message>
    <message>
        <source>Create the buffers once, before the loop, and use them again.</source>
        <translation>バッファーはループの前に一度だけ作成し、再利用してください。</translation>
    </message>
    <message>
        <source>Failed calls</source>
        <translation>失敗した呼び出し</translation>
    </message>
    <message>
        <source>%1 returned %2. Count: %3.</source>
        <translation>%1 が %2 を返しました。回数: %3。</translation>
    </message>
    <message>
        <source>Check that the program expects this. Work that was refused is missing from its results and from its time.</source>
        <translation>プログラムの想定どおりか確認してください。拒否された処理は、計算結果にも時間にも含まれません。</translation>
    </message>
    <message>
        <source>Finish after every launch</source>
        <translation>起動のたびに完了待ち</translation>
    </message>
    <message>
        <source>Wait only where the host needs a result. An in-order queue keeps the kernels in order by itself.</source>
        <translation>ホストが結果を必要とする箇所でのみ待機してください。インオーダーキューでは、カーネルの順序は自動的に保たれます。</translation>
    </message>
    <message>
        <source>memory objects</source>
        <translation>メモリオブジェクト</translation>
    </message>
    <message>
        <source>allocations</source>
        <translation>割り当て領域</translation>
    </message>
    <message>
        <source>kernels</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>programs</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>queues</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Leaked objects</source>
        <translation>オブジェクトのリーク</translation>
    </message>
    <message>
        <source>%1 references to %2 were never released.</source>
        <translation>%2への参照 %1 個が解放されませんでした。</translation>
    </message>
    <message>
        <source>Release each when it is no longer needed, or a long run may use up the memory.</source>
        <translation>不要になった時点で解放してください。長時間の実行でメモリを使い果たすおそれがあります。</translation>
    </message>
    <message>
        <source>Program rebuilt</source>
        <translation>プログラムの再ビルド</translation>
    </message>
    <message>
        <source>One source was built %1 times with the same options. The builds after the first took %2.</source>
        <translation>同じソースが同じオプションで %1 回ビルドされました。2 回目以降のビルドに %2 かかりました。</translation>
    </message>
    <message>
        <source>Build it once, and keep the program and its kernels.</source>
        <translation>ビルドは一度だけにして、プログラムとそのカーネルを保持してください。</translation>
    </message>
    <message>
        <source>Repeated uploads</source>
        <translation>アップロードの繰り返し</translation>
    </message>
    <message>
        <source>%1 on %2, at %3</source>
        <translation>%2 の %1、時刻 %3</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 内の %1</translation>
    </message>
    <message>
        <source>Devices take turns</source>
        <translation>デバイスが交互に動作</translation>
    </message>
    <message>
        <source>%1 and %2 computed at the same time for only %3. In the longest pause: %4.</source>
        <translation>%1 と %2 が同時に計算したのは %3 だけでした。最長の中断時の状況: %4。</translation>
    </message>
    <message>
        <source>Enqueue and flush the work of both devices before waiting for either.</source>
        <translation>どちらかを待機する前に、両方のデバイスの処理をエンキューしてフラッシュしてください。</translation>
    </message>
    <message>
        <source>Give each device a buffer of its own to write to.</source>
        <translation>書き込み先のバッファーをデバイスごとに用意してください。</translation>
    </message>
    <message>
        <source>Kernels shorter than their launch</source>
        <translation>実行が起動より短いカーネル</translation>
    </message>
    <message>
        <source>%1 was launched %2 times. It typically ran for %3, and took %4 to launch.</source>
        <translation>%1 は %2 回起動されました。典型的な実行時間は %3 で、起動には %4 かかりました。</translation>
    </message>
    <message>
        <source>Do more in each launch: enlarge the work size, move the loop into the kernel, or fuse it with its neighbours.</source>
        <translation>1 回の起動での処理を増やしてください。ワークサイズを大きくする、ループをカーネル内に移す、前後のカーネルと融合する、などの方法があります。</translation>
    </message>
    <message>
        <source>CPU device starves the host</source>
        <translation>CPU デバイスがホストを圧迫</translation>
    </message>
    <message>
        <source>While %1 ran kernels, %2 was kept off a core for %3, and %4 stood idle.</source>
        <translation>%1 がカーネルを実行している間、%2 は %3 にわたってコアを使えず、%4 はアイドルでした。</translation>
    </message>
    <message>
        <source>Leave that thread a core: run the CPU&apos;s part on a sub-device with one compute unit fewer.</source>
        <translation>そのスレッド用にコアを 1 つ空けてください。CPU の担当分は、計算ユニットを 1 つ減らしたサブデバイスで実行します。</translation>
    </message>
    <message>
        <source>Work size underfills the device</source>
        <translation>デバイスに対してワークサイズが不足</translation>
    </message>
    <message>
        <source>With its work size of %1, %2 can fill at most %3 of %4. It ran for %5.</source>
        <translation>ワークサイズが %1 のため、%2 は %4 の最大 %3 しか埋められません。実行時間は %5 でした。</translation>
    </message>
    <message>
        <source>Spread the same work over more work items and work-groups. The estimate is the most that this could save.</source>
        <translation>同じ処理を、より多くのワークアイテムとワークグループに分散してください。推定値は短縮できる時間の上限です。</translation>
    </message>
    <message>
        <source>%1 had %2 and took %3</source>
        <translation>%1 が %2 を担当して %3 かかりました</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%2 に %1</translation>
    </message>
    <message>
        <source>Leave %1 out: it has only %2 of their joint speed.</source>
        <translation>%1 は使わないでください。その速度は合計の %2 しかありません。</translation>
    </message>
    <message>
        <source>Give %1, so that they end together.</source>
        <translation>同時に終わるよう、次のように配分してください: %1。</translation>
    </message>
    <message>
        <source>Uneven split</source>
        <translation>不均等な分割</translation>
    </message>
    <message>
        <source>Of the work items of %1, %2.</source>
        <translation>%1 のワークアイテムのうち、%2。</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>スレッド</translation>
    </message>
    <message>
        <source>Blocked Time</source>
        <translation>ブロック時間</translation>
    </message>
    <message>
        <source>The part of its time that the thread slept. Approximate when sampling with timers.</source>
        <translation>スレッドがスリープしていた時間です。タイマーによるサンプリングでは近似値です。</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Call Count</source>
        <translation>呼び出し回数</translation>
    </message>
    <message>
        <source>Total Time</source>
        <translation>合計時間</translation>
    </message>
    <message>
        <source>From entry to return on the host, summed over threads. It includes waiting.</source>
        <translation>ホストで呼び出してから戻るまでの時間を、全スレッドで合計した値です。待機を含みます。</translation>
    </message>
    <message>
        <source>Failed Count</source>
        <translation>失敗数</translation>
    </message>
    <message>
        <source>Calls that returned an error.</source>
        <translation>エラーを返した呼び出しです。</translation>
    </message>
    <message>
        <source>Average Time</source>
        <translation>平均時間</translation>
    </message>
    <message>
        <source>Minimum Time</source>
        <translation>最小時間</translation>
    </message>
    <message>
        <source>Maximum Time</source>
        <translation>最大時間</translation>
    </message>
    <message>
        <source>Unfinished Count</source>
        <translation>未完了数</translation>
    </message>
    <message>
        <source>Calls that had not returned when their process ended.</source>
        <translation>プロセスの終了時に戻っていなかった呼び出しです。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>It never returned.</source>
        <translation>呼び出しから戻りませんでした。</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>インスタンス</translation>
    </message>
    <message>
        <source>The number of the command that it enqueued.</source>
        <translation>エンキューしたコマンドの番号です。</translation>
    </message>
    <message>
        <source>It enqueued nothing.</source>
        <translation>何もエンキューしていません。</translation>
    </message>
    <message>
        <source>Only in A</source>
        <translation>A のみ</translation>
    </message>
    <message>
        <source>Only in B</source>
        <translation>B のみ</translation>
    </message>
    <message>
        <source>Too few to tell</source>
        <translation>件数不足で判定不能</translation>
    </message>
    <message>
        <source>Too scattered to tell</source>
        <translation>ばらつき大で判定不能</translation>
    </message>
    <message>
        <source>Within the spread</source>
        <translation>ばらつきの範囲内</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>低速化</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>高速化</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>転送</translation>
    </message>
    <message>
        <source>Launch interval</source>
        <translation>起動間隔</translation>
    </message>
    <message>
        <source>API call</source>
        <translation>API 呼び出し</translation>
    </message>
    <message>
        <source>CPU function</source>
        <translation>CPU 関数</translation>
    </message>
    <message>
        <source>It is in only one of the runs.</source>
        <translation>一方の実行にしかありません。</translation>
    </message>
    <message>
        <source>Functions are sampled, not counted.</source>
        <translation>関数はサンプリングされるだけで、回数は数えられません。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種別</translation>
    </message>
    <message>
        <source>Device Type</source>
        <translation>デバイスタイプ</translation>
    </message>
    <message>
        <source>It runs on the host.</source>
        <translation>ホストで実行されます。</translation>
    </message>
    <message>
        <source>Total Time A</source>
        <translation>合計時間 A</translation>
    </message>
    <message>
        <source>Total Time B</source>
        <translation>合計時間 B</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差</translation>
    </message>
    <message>
        <source>B less A.</source>
        <translation>B から A を引いた値です。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化率</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>ばらつき</translation>
    </message>
    <message>
        <source>It takes four instances in each run.</source>
        <translation>各実行に 4 つのインスタンスが必要です。</translation>
    </message>
    <message>
        <source>Count A</source>
        <translation>回数 A</translation>
    </message>
    <message>
        <source>Count B</source>
        <translation>回数 B</translation>
    </message>
    <message>
        <source>Median A</source>
        <translation>中央値 A</translation>
    </message>
    <message>
        <source>Median B</source>
        <translation>中央値 B</translation>
    </message>
    <message>
        <source>The two results have no task or sampled function in common, so no regression could be found.</source>
        <translation>2 つの結果に共通のタスクやサンプリングされた関数がないため、性能低下を検出できませんでした。</translation>
    </message>
    <message>
        <source>%1 %2 takes %3 longer.</source>
        <translation>%1 %2 の所要時間が %3 増えています。</translation>
    </message>
    <message>
        <source>A filter is COLUMN=VALUE or COLUMN!=VALUE, not &apos;%1&apos;.</source>
        <translation>フィルターは &apos;%1&apos; ではなく、COLUMN=VALUE または COLUMN!=VALUE の形で指定してください。</translation>
    </message>
    <message>
        <source>A time range is START:END in seconds, with START before END, such as 1.5:2. &apos;%1&apos; is not.</source>
        <translation>時間範囲は 1.5:2 のように、秒単位の START:END (START は END より前) で指定します。&apos;%1&apos; はこの形ではありません。</translation>
    </message>
    <message>
        <source>As the code asks for them, wherever they then come from.</source>
        <translation>実際の取得元にかかわらず、コードが要求した量です。</translation>
    </message>
    <message>
        <source>For each element: 2 for fma and mad, and 1 for other arithmetic and maths built-ins.</source>
        <translation>要素ごとに、fma と mad は 2、その他の算術演算と組み込み数学関数は 1 と数えます。</translation>
    </message>
    <message>
        <source>FP16 Operations</source>
        <translation>FP16 演算数</translation>
    </message>
    <message>
        <source>FP16</source>
        <translation>FP16</translation>
    </message>
    <message>
        <source>FP32 Operations</source>
        <translation>FP32 演算数</translation>
    </message>
    <message>
        <source>FP32</source>
        <translation>FP32</translation>
    </message>
    <message>
        <source>FP64 Operations</source>
        <translation>FP64 演算数</translation>
    </message>
    <message>
        <source>FP64</source>
        <translation>FP64</translation>
    </message>
    <message>
        <source>Maths Built-ins</source>
        <translation>組み込み数学関数</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>数学関数</translation>
    </message>
    <message>
        <source>Such as sqrt and sin. Each is also one floating-point operation.</source>
        <translation>sqrt や sin などです。それぞれ浮動小数点演算 1 回としても数えます。</translation>
    </message>
    <message>
        <source>Integer Operations</source>
        <translation>整数演算数</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Arithmetic and bit operations, without comparisons and addresses.</source>
        <translation>算術演算とビット演算です。比較とアドレス計算は含みません。</translation>
    </message>
    <message>
        <source>Global Bytes Read</source>
        <translation>グローバル読み取りバイト数</translation>
    </message>
    <message>
        <source>Global read</source>
        <translation>グローバル読取</translation>
    </message>
    <message>
        <source>Global Bytes Written</source>
        <translation>グローバル書き込みバイト数</translation>
    </message>
    <message>
        <source>Global write</source>
        <translation>グローバル書込</translation>
    </message>
    <message>
        <source>Local Bytes Read</source>
        <translation>ローカル読み取りバイト数</translation>
    </message>
    <message>
        <source>Local read</source>
        <translation>ローカル読取</translation>
    </message>
    <message>
        <source>Local Bytes Written</source>
        <translation>ローカル書き込みバイト数</translation>
    </message>
    <message>
        <source>Local write</source>
        <translation>ローカル書込</translation>
    </message>
    <message>
        <source>Constant Bytes Read</source>
        <translation>定数読み取りバイト数</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>Generic Bytes</source>
        <translation>ジェネリックバイト数</translation>
    </message>
    <message>
        <source>Generic</source>
        <translation>ジェネリック</translation>
    </message>
    <message>
        <source>Read or written through pointers that may point to any memory.</source>
        <translation>どのメモリも指しうるポインターを介した読み書きです。</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>アトミック</translation>
    </message>
    <message>
        <source>Atomic operations. Their bytes are in no other column.</source>
        <translation>アトミック操作です。そのバイト数は他の列に含まれません。</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>バリア</translation>
    </message>
    <message>
        <source>One for each work item that passes one.</source>
        <translation>ワークアイテムがバリアを通過するごとに 1 と数えます。</translation>
    </message>
    <message>
        <source>FLOP</source>
        <translation>FLOP</translation>
    </message>
    <message>
        <source>Floating-point operations of any precision.</source>
        <translation>すべての精度の浮動小数点演算です。</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>グローバル</translation>
    </message>
    <message>
        <source>Local Bytes</source>
        <translation>ローカルバイト数</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>ローカル</translation>
    </message>
    <message>
        <source>Execution Count</source>
        <translation>実行回数</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行数</translation>
    </message>
    <message>
        <source>How often work items ran the line&apos;s most frequent part. It is a count, not a time.</source>
        <translation>この行で最も頻繁に実行される部分を、ワークアイテムが実行した回数です。時間ではありません。</translation>
    </message>
    <message>
        <source>Average Trip Count</source>
        <translation>平均反復回数</translation>
    </message>
    <message>
        <source>Iterations each time that the line&apos;s loop was entered.</source>
        <translation>この行のループに 1 回入るごとの反復回数です。</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>反復数</translation>
    </message>
    <message>
        <source>No loop of OpenCL C was entered here.</source>
        <translation>ここでは OpenCL C のループに入っていません。</translation>
    </message>
    <message>
        <source>Launches of %1 ran unchanged, without counts: %2.</source>
        <translation>%1 の起動は、カウントなしでそのまま実行されました: %2。</translation>
    </message>
    <message>
        <source>The CPU was not sampled. Collect with the analysis type gpu-hotspots, cpugpu-concurrency or hotspots.</source>
        <translation>CPU はサンプリングされていません。解析タイプ gpu-hotspots、cpugpu-concurrency、hotspots のいずれかで収集してください。</translation>
    </message>
    <message>
        <source>There are no CPU samples: the program used too little CPU time, or could not be sampled.</source>
        <translation>CPU サンプルがありません。プログラムの CPU 時間が短すぎたか、サンプリングできませんでした。</translation>
    </message>
    <message>
        <source>CPU Time</source>
        <translation>CPU 時間</translation>
    </message>
    <message>
        <source>Estimated from samples: time in its own code.</source>
        <translation>サンプルからの推定: 自身のコードで費やした時間です。</translation>
    </message>
    <message>
        <source>CPU Time:Total</source>
        <translation>CPU 時間:合計</translation>
    </message>
    <message>
        <source>With what it called. Recursion counts once.</source>
        <translation>呼び出し先を含みます。再帰は 1 回だけ数えます。</translation>
    </message>
    <message>
        <source>Stacks were not collected.</source>
        <translation>スタックは収集されていません。</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>モジュール</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>It is in no file.</source>
        <translation>どのファイルにも属していません。</translation>
    </message>
    <message>
        <source>From the scheduler. Approximate when sampling with timers.</source>
        <translation>スケジューラーから得た値です。タイマーによるサンプリングでは近似値です。</translation>
    </message>
    <message>
        <source>The thread was too short-lived.</source>
        <translation>スレッドの存続時間が短すぎました。</translation>
    </message>
    <message>
        <source>Running Time</source>
        <translation>実行中の時間</translation>
    </message>
    <message>
        <source>Preempted Time</source>
        <translation>プリエンプト時間</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>プロセス</translation>
    </message>
    <message>
        <source>Computing Task</source>
        <translation>計算タスク</translation>
    </message>
    <message>
        <source>Device Time</source>
        <translation>デバイス時間</translation>
    </message>
    <message>
        <source>Of the commands that were enqueued under it.</source>
        <translation>この配下でエンキューされたコマンドの値です。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>caller</source>
        <translation>呼び出し元</translation>
    </message>
    <message>
        <source>callee</source>
        <translation>呼び出し先</translation>
    </message>
    <message>
        <source>Related Function</source>
        <translation>関連する関数</translation>
    </message>
    <message>
        <source>Estimated from samples: time under this call.</source>
        <translation>サンプルからの推定: この呼び出しの配下で費やした時間です。</translation>
    </message>
    <message>
        <source>The device did not say.</source>
        <translation>デバイスから報告がありませんでした。</translation>
    </message>
    <message>
        <source>EU Count</source>
        <translation>EU 数</translation>
    </message>
    <message>
        <source>A CPU device has none.</source>
        <translation>CPU デバイスにはありません。</translation>
    </message>
    <message>
        <source>Max Compute Units</source>
        <translation>最大計算ユニット数</translation>
    </message>
    <message>
        <source>Execution units: Intel&apos;s EUs or vector engines, NVIDIA&apos;s SMs, AMD&apos;s compute units.</source>
        <translation>実行ユニット: Intel の EU またはベクトルエンジン、NVIDIA の SM、AMD の計算ユニットです。</translation>
    </message>
    <message>
        <source>Max EU Thread Count</source>
        <translation>EU の最大スレッド数</translation>
    </message>
    <message>
        <source>Hardware threads, or warps, that one execution unit holds.</source>
        <translation>1 つの実行ユニットが保持するハードウェアスレッド (ワープ) の数です。</translation>
    </message>
    <message>
        <source>Hardware Metrics</source>
        <translation>ハードウェアメトリクス</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>いいえ。%1</translation>
    </message>
    <message>
        <source>Metric Source</source>
        <translation>メトリクスのソース</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>ベンダー</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>ドライバー</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>OpenCL C Version</source>
        <translation>OpenCL C バージョン</translation>
    </message>
    <message>
        <source>PCI Address</source>
        <translation>PCI アドレス</translation>
    </message>
    <message>
        <source>Max Clock Frequency</source>
        <translation>最大クロック周波数</translation>
    </message>
    <message>
        <source>Max Work Group Size</source>
        <translation>最大ワークグループサイズ</translation>
    </message>
    <message>
        <source>Global Memory</source>
        <translation>グローバルメモリ</translation>
    </message>
    <message>
        <source>Global Memory Cache</source>
        <translation>グローバルメモリキャッシュ</translation>
    </message>
    <message>
        <source>Local Memory</source>
        <translation>ローカルメモリ</translation>
    </message>
    <message>
        <source>Max Allocation</source>
        <translation>最大割り当てサイズ</translation>
    </message>
    <message>
        <source>Unified Memory</source>
        <translation>統合メモリ</translation>
    </message>
    <message>
        <source>Image Support</source>
        <translation>イメージ対応</translation>
    </message>
    <message>
        <source>Timer Resolution</source>
        <translation>タイマー分解能</translation>
    </message>
    <message>
        <source>The recording was cut short before this was written.</source>
        <translation>これが書き込まれる前に記録が途切れました。</translation>
    </message>
    <message>
        <source>Commands Not Finished</source>
        <translation>未完了のコマンド</translation>
    </message>
    <message>
        <source>Commands Failed</source>
        <translation>失敗したコマンド</translation>
    </message>
    <message>
        <source>Commands Without an Event</source>
        <translation>イベントのないコマンド</translation>
    </message>
    <message>
        <source>Commands Without Times</source>
        <translation>時間情報のないコマンド</translation>
    </message>
    <message>
        <source>Commands With Implausible Times</source>
        <translation>時間が不整合なコマンド</translation>
    </message>
    <message>
        <source>Commands With Overwritten Times</source>
        <translation>時間が上書きされたコマンド</translation>
    </message>
    <message>
        <source>Commands Not Observed</source>
        <translation>未観測のコマンド</translation>
    </message>
    <message>
        <source>Commands With Approximate Times</source>
        <translation>時間が近似値のコマンド</translation>
    </message>
    <message>
        <source>Commands Shifted</source>
        <translation>時刻を補正したコマンド</translation>
    </message>
    <message>
        <source>Moved, with their duration kept, to lie between their enqueue and their wait.</source>
        <translation>所要時間は保ったまま、エンキューと待機の間に収まるよう移動しました。</translation>
    </message>
    <message>
        <source>CPU Sampler</source>
        <translation>CPU サンプラー</translation>
    </message>
    <message>
        <source>The CPU was not sampled.</source>
        <translation>CPU はサンプリングされていません。</translation>
    </message>
    <message>
        <source>Samples include system time. Thread states are approximate.</source>
        <translation>サンプルはシステム時間を含みます。スレッド状態は近似です。</translation>
    </message>
    <message>
        <source>Samples leave out time in the operating system.</source>
        <translation>サンプルは OS 内の時間を含みません。</translation>
    </message>
    <message>
        <source>Why Not Perf Events</source>
        <translation>perf イベント不使用の理由</translation>
    </message>
    <message>
        <source>CPU Samples</source>
        <translation>CPU サンプル数</translation>
    </message>
    <message>
        <source>Sampled CPU Time</source>
        <translation>サンプリングした CPU 時間</translation>
    </message>
    <message>
        <source>Lost Samples</source>
        <translation>失われたサンプル</translation>
    </message>
    <message>
        <source>Stacks Not Unwound</source>
        <translation>アンワインドできないスタック</translation>
    </message>
    <message>
        <source>Their outer callers are missing.</source>
        <translation>外側の呼び出し元が欠けています。</translation>
    </message>
    <message>
        <source>It was not recorded.</source>
        <translation>記録されていません。</translation>
    </message>
    <message>
        <source>Profiler Overhead</source>
        <translation>プロファイラーのオーバーヘッド</translation>
    </message>
    <message>
        <source>Overhead of Recording Calls</source>
        <translation>呼び出し記録のオーバーヘッド</translation>
    </message>
    <message>
        <source>Estimate: the calls times the cost of one record, as measured on that machine.</source>
        <translation>推定: 呼び出し回数に、そのマシンで測定したレコード 1 件のコストを掛けた値です。</translation>
    </message>
    <message>
        <source>Overhead of Bookkeeping</source>
        <translation>管理処理のオーバーヘッド</translation>
    </message>
    <message>
        <source>Measured: reading timestamps, sources and device facts.</source>
        <translation>実測: タイムスタンプ、ソース、デバイス情報の読み取りです。</translation>
    </message>
    <message>
        <source>Overhead of Full Buffers</source>
        <translation>バッファー満杯のオーバーヘッド</translation>
    </message>
    <message>
        <source>Measured: threads waiting for the agent.</source>
        <translation>実測: スレッドがエージェントを待った時間です。</translation>
    </message>
    <message>
        <source>Agent CPU Time</source>
        <translation>エージェントの CPU 時間</translation>
    </message>
    <message>
        <source>Measured: draining, unwinding and reading metrics, in a process of its own. It slows a program that needs every core.</source>
        <translation>実測: 別プロセスでのデータの取り出し、アンワインド、メトリクスの読み取りです。全コアを使うプログラムは、これにより遅くなります。</translation>
    </message>
    <message>
        <source>Agent Peak Memory</source>
        <translation>エージェントのピークメモリ</translation>
    </message>
    <message>
        <source>Measured: with the buffers that it shares with the program&apos;s threads. Of a job, the sum.</source>
        <translation>実測: プログラムのスレッドと共有するバッファーを含みます。ジョブでは合計値です。</translation>
    </message>
    <message>
        <source>The recording was cut short, so it is not known how much is missing.</source>
        <translation>記録が途切れたため、どれだけ欠けているかは不明です。</translation>
    </message>
    <message>
        <source>No command had device times.</source>
        <translation>デバイス時間のあるコマンドはありませんでした。</translation>
    </message>
    <message>
        <source>Lost Records</source>
        <translation>失われたレコード</translation>
    </message>
    <message>
        <source>Calls or times that could not be recorded or read.</source>
        <translation>記録または読み取りができなかった呼び出しや時間です。</translation>
    </message>
    <message>
        <source>Clock Error</source>
        <translation>クロック誤差</translation>
    </message>
    <message>
        <source>Estimate: how far a command may be from its true place among the host&apos;s calls. Durations are exact.</source>
        <translation>推定: ホストの呼び出しに対して、コマンドが本来の位置からずれうる量です。所要時間は正確です。</translation>
    </message>
    <message>
        <source>Host Clock Error</source>
        <translation>ホストのクロック誤差</translation>
    </message>
    <message>
        <source>not aligned</source>
        <translation>未同期</translation>
    </message>
    <message>
        <source>How far this host&apos;s times may be from those of the host with 0.</source>
        <translation>このホストの時刻が、値が 0 のホストの時刻からずれうる量です。</translation>
    </message>
    <message>
        <source>Imported From</source>
        <translation>インポート元</translation>
    </message>
    <message>
        <source>Recording Complete</source>
        <translation>記録の完了</translation>
    </message>
    <message>
        <source>API Calls</source>
        <translation>API 呼び出し</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Whether the agent wrote its stream to the end.</source>
        <translation>エージェントがストリームを最後まで書き込んだかどうかです。</translation>
    </message>
    <message>
        <source>Calls That Never Returned</source>
        <translation>戻らなかった呼び出し</translation>
    </message>
    <message>
        <source>In progress when their process ended.</source>
        <translation>プロセスの終了時に実行中でした。</translation>
    </message>
    <message>
        <source>Programs Given the Collector</source>
        <translation>コレクターを読み込んだプログラム</translation>
    </message>
    <message>
        <source>Executables that loaded it, whether or not they used OpenCL or Level Zero.</source>
        <translation>OpenCL や Level Zero の使用の有無にかかわらず、コレクターを読み込んだ実行ファイルです。</translation>
    </message>
    <message>
        <source>Host Clock</source>
        <translation>ホストのクロック</translation>
    </message>
    <message>
        <source>Collector Version</source>
        <translation>コレクターのバージョン</translation>
    </message>
    <message>
        <source>Untraced Function</source>
        <translation>トレース対象外の関数</translation>
    </message>
    <message>
        <source>The program looked up this extension function. Calls to it are not recorded.</source>
        <translation>プログラムはこの拡張関数を取得しました。その呼び出しは記録されません。</translation>
    </message>
    <message>
        <source>Metric Problem</source>
        <translation>メトリクスの問題</translation>
    </message>
    <message>
        <source>Module Without Names</source>
        <translation>名前情報のないモジュール</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Enqueued at</source>
        <translation>エンキュー元</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>実行時間</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>待機時間</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>計時</translation>
    </message>
    <message>
        <source>Global size</source>
        <translation>グローバルサイズ</translation>
    </message>
    <message>
        <source>Local size</source>
        <translation>ローカルサイズ</translation>
    </message>
    <message>
        <source>Left to the runtime</source>
        <translation>ランタイムが決定</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>ブロッキング</translation>
    </message>
    <message>
        <source>Call start</source>
        <translation>呼び出し開始</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>キュー投入</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>サブミット</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>待機対象</translation>
    </message>
    <message>
        <source>User event %1, set at %2</source>
        <translation>ユーザーイベント %1 (%2 にセット)</translation>
    </message>
    <message>
        <source>User event %1, never set</source>
        <translation>ユーザーイベント %1 (セットされず)</translation>
    </message>
    <message>
        <source>Program %1</source>
        <translation>プログラム %1</translation>
    </message>
    <message>
        <source>Enqueued</source>
        <translation>エンキュー</translation>
    </message>
    <message>
        <source>Seconds from the start of the collection.</source>
        <translation>収集開始からの秒数です。</translation>
    </message>
    <message>
        <source>When the runtime took the command into its queue.</source>
        <translation>ランタイムがコマンドをキューに入れた時刻です。</translation>
    </message>
    <message>
        <source>From start to end. Of a group, the sum.</source>
        <translation>開始から終了までの時間です。グループでは合計値です。</translation>
    </message>
    <message>
        <source>The total time over the count.</source>
        <translation>合計時間を回数で割った値です。</translation>
    </message>
    <message>
        <source>Of the shortest instance.</source>
        <translation>最短のインスタンスの値です。</translation>
    </message>
    <message>
        <source>Of the longest instance.</source>
        <translation>最長のインスタンスの値です。</translation>
    </message>
    <message>
        <source>Half of the instances were shorter.</source>
        <translation>インスタンスの半数はこれより短時間でした。</translation>
    </message>
    <message>
        <source>How widely the times of the instances scatter about their average.</source>
        <translation>インスタンスの時間が平均の周りにどれだけばらついているかを示します。</translation>
    </message>
    <message>
        <source>Calls of this function, also those that failed.</source>
        <translation>この関数の呼び出し回数です。失敗したものも含みます。</translation>
    </message>
    <message>
        <source>The command&apos;s number, in the order of the enqueues.</source>
        <translation>エンキュー順に付けたコマンドの番号です。</translation>
    </message>
    <message>
        <source>Of the time that passes the filter, without pauses.</source>
        <translation>フィルターに一致する時間 (一時停止を除く) に対する割合です。</translation>
    </message>
    <message>
        <source>The gaps in which this cause took the most time.</source>
        <translation>この原因が最も多くの時間を占めた空き区間です。</translation>
    </message>
    <message>
        <source>The lowest reading.</source>
        <translation>最小の測定値です。</translation>
    </message>
    <message>
        <source>The highest reading.</source>
        <translation>最大の測定値です。</translation>
    </message>
    <message>
        <source>The readings behind these figures.</source>
        <translation>これらの数値の元になった測定値です。</translation>
    </message>
    <message>
        <source>As it was measured, in the unit that it shows.</source>
        <translation>測定されたままの値で、単位は表示のとおりです。</translation>
    </message>
    <message>
        <source>How long this state lasted in all.</source>
        <translation>この状態が続いた時間の合計です。</translation>
    </message>
    <message>
        <source>The process&apos;s number in its MPI job.</source>
        <translation>MPI ジョブ内でのプロセスの番号です。</translation>
    </message>
    <message>
        <source>In the baseline.</source>
        <translation>ベースラインでの値です。</translation>
    </message>
    <message>
        <source>In the new result.</source>
        <translation>新しい結果での値です。</translation>
    </message>
    <message>
        <source>Commands that were enqueued.</source>
        <translation>エンキューされたコマンドです。</translation>
    </message>
    <message>
        <source>The CPU samples behind its time.</source>
        <translation>この時間の元になった CPU サンプルです。</translation>
    </message>
    <message>
        <source>Of the commands that its own code enqueued.</source>
        <translation>自身のコードがエンキューしたコマンドの値です。</translation>
    </message>
    <message>
        <source>With those that the functions which it called enqueued.</source>
        <translation>呼び出し先の関数がエンキューしたものも含みます。</translation>
    </message>
    <message>
        <source>The number of its callers in the tree.</source>
        <translation>ツリー内で上位にある呼び出し元の数です。</translation>
    </message>
    <message>
        <source>Counted from 1.</source>
        <translation>1 から数えます。</translation>
    </message>
    <message>
        <source>It was not sampled on this device.</source>
        <translation>このデバイスではサンプリングされていません。</translation>
    </message>
    <message>
        <source>It is no kernel.</source>
        <translation>カーネルではありません。</translation>
    </message>
    <message>
        <source>The runtime did not say, or it was set before the attach.</source>
        <translation>ランタイムから報告がなかったか、アタッチ前に設定されました。</translation>
    </message>
    <message>
        <source>The runtime did not say.</source>
        <translation>ランタイムから報告がありませんでした。</translation>
    </message>
    <message>
        <source>SIMD Width</source>
        <translation>SIMD 幅</translation>
    </message>
    <message>
        <source>Work items that run in lockstep. For OpenCL, the runtime&apos;s preferred multiple of the work-group size.</source>
        <translation>ロックステップで実行されるワークアイテムの数です。OpenCL では、ランタイムが推奨するワークグループサイズの倍数です。</translation>
    </message>
    <message>
        <source>Of one work-group, with its local arguments.</source>
        <translation>ワークグループ 1 つあたりの値で、ローカル引数を含みます。</translation>
    </message>
    <message>
        <source>Private Memory</source>
        <translation>プライベートメモリ</translation>
    </message>
    <message>
        <source>Of one work item, as the runtime states it.</source>
        <translation>ランタイムが報告する、ワークアイテム 1 つあたりの値です。</translation>
    </message>
    <message>
        <source>Work Size Occupancy</source>
        <translation>ワークサイズ占有率</translation>
    </message>
    <message>
        <source>Metric Samples</source>
        <translation>メトリクスのサンプル数</translation>
    </message>
    <message>
        <source>Samples that it filled to 90%. Only these make its metrics, which include whatever else ran on the device.</source>
        <translation>この処理が 90% 以上を占めたサンプルです。メトリクスはこれらだけから求められ、デバイスで同時に実行された他の処理も含みます。</translation>
    </message>
    <message>
        <source>function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>There is no line information for %1. Build it with -g, or install its debug symbols.</source>
        <translation>%1 の行情報がありません。-g を付けてビルドするか、デバッグシンボルをインストールしてください。</translation>
    </message>
    <message>
        <source>%1 has no lines. For SYCL, compile with -g -O2.</source>
        <translation>%1 には行情報がありません。SYCL では -g -O2 でコンパイルしてください。</translation>
    </message>
    <message>
        <source>%1 has no samples with lines. A kernel that was built before the attach has them only if the program gave the build option -g.</source>
        <translation>%1 には行情報付きのサンプルがありません。アタッチ前にビルドされたカーネルでは、プログラムがビルドオプション -g を指定した場合にのみ得られます。</translation>
    </message>
    <message>
        <source>%1 came as SPIR-V. It has lines only on a CPU device, and if the program was compiled with -g.</source>
        <translation>%1 は SPIR-V として渡されました。行情報が得られるのは、CPU デバイス上で、かつプログラムを -g でコンパイルした場合だけです。</translation>
    </message>
    <message>
        <source>%1 was not built from source in one step, so lines could not be turned on. If the program caches its kernels, run it with that cache off; else add -g to its build options.</source>
        <translation>%1 はソースから一度にビルドされていないため、行情報を有効にできませんでした。プログラムがカーネルをキャッシュする場合はキャッシュを無効にして実行し、そうでなければビルドオプションに -g を追加してください。</translation>
    </message>
    <message>
        <source>This code has no line information.</source>
        <translation>このコードには行情報がありません。</translation>
    </message>
    <message>
        <source>The source file was not found.</source>
        <translation>ソースファイルが見つかりません。</translation>
    </message>
    <message>
        <source>Source File</source>
        <translation>ソースファイル</translation>
    </message>
    <message>
        <source>Source Line</source>
        <translation>ソース行</translation>
    </message>
    <message>
        <source>This line was not counted.</source>
        <translation>この行はカウントされていません。</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>メトリクス</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Of the numbers in CSV and JSON.</source>
        <translation>CSV と JSON での数値の単位です。</translation>
    </message>
    <message>
        <source>Nothing was measured in this time.</source>
        <translation>この時間には何も測定されていません。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Over all the time that was measured.</source>
        <translation>測定した全時間での値です。</translation>
    </message>
    <message>
        <source>While Busy</source>
        <translation>稼働時</translation>
    </message>
    <message>
        <source>The average of the samples that the program&apos;s commands filled.</source>
        <translation>プログラムのコマンドが占めたサンプルの平均です。</translation>
    </message>
    <message>
        <source>It follows from the commands, and has no samples.</source>
        <translation>コマンドから算出される値で、サンプルはありません。</translation>
    </message>
    <message>
        <source>The program&apos;s commands filled no sample.</source>
        <translation>プログラムのコマンドが占めたサンプルはありません。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Reading Count</source>
        <translation>測定回数</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>ありません。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Device Busy</source>
        <translation>デバイス稼働率</translation>
    </message>
    <message>
        <source>A kernel or transfer of the program was running.</source>
        <translation>プログラムのカーネルまたは転送が実行されていた時間です。</translation>
    </message>
    <message>
        <source>Queue Depth</source>
        <translation>キューの深さ</translation>
    </message>
    <message>
        <source>Commands that were queued or running, on all the device&apos;s queues.</source>
        <translation>デバイスの全キューで待機中または実行中だったコマンドです。</translation>
    </message>
    <message>
        <source>Memory Allocated</source>
        <translation>割り当て済みメモリ</translation>
    </message>
    <message>
        <source>The buffers, images and device allocations that the program held.</source>
        <translation>プログラムが保持していたバッファー、イメージ、デバイスの割り当て領域です。</translation>
    </message>
    <message>
        <source>Compute Units Busy</source>
        <translation>計算ユニット稼働率</translation>
    </message>
    <message>
        <source>The CPU time of the runtime&apos;s worker threads, as a share of all compute units.</source>
        <translation>ランタイムのワーカースレッドの CPU 時間を、全計算ユニットに対する割合で示します。</translation>
    </message>
    <message>
        <source>EU Active</source>
        <translation>EU アクティブ</translation>
    </message>
    <message>
        <source>Execution units that were executing instructions.</source>
        <translation>命令を実行していた実行ユニットです。</translation>
    </message>
    <message>
        <source>EU Stalled</source>
        <translation>EU ストール</translation>
    </message>
    <message>
        <source>Execution units whose threads were all waiting, mostly for memory.</source>
        <translation>全スレッドが待機 (主にメモリ待ち) していた実行ユニットです。</translation>
    </message>
    <message>
        <source>EU Idle</source>
        <translation>EU アイドル</translation>
    </message>
    <message>
        <source>Execution units with no thread: what is neither active nor stalled.</source>
        <translation>スレッドのない実行ユニットです。アクティブでもストールでもないものを指します。</translation>
    </message>
    <message>
        <source>EU Thread Occupancy</source>
        <translation>EU スレッド占有率</translation>
    </message>
    <message>
        <source>SM Active</source>
        <translation>SM アクティブ</translation>
    </message>
    <message>
        <source>Streaming multiprocessors that held at least one warp, running or waiting.</source>
        <translation>実行中または待機中のワープを 1 つ以上保持していたストリーミングマルチプロセッサーです。</translation>
    </message>
    <message>
        <source>SM Occupancy</source>
        <translation>SM 占有率</translation>
    </message>
    <message>
        <source>GPU Utilization</source>
        <translation>GPU 使用率</translation>
    </message>
    <message>
        <source>Time in which any kernel ran, however little of the GPU it used.</source>
        <translation>GPU の使用量の多少にかかわらず、何らかのカーネルが実行されていた時間です。</translation>
    </message>
    <message>
        <source>Render Engine Busy</source>
        <translation>レンダーエンジン稼働率</translation>
    </message>
    <message>
        <source>Time in which the render engine worked for the program. It runs kernels on GPUs with no compute engine.</source>
        <translation>レンダーエンジンがプログラムのために動作していた時間です。計算エンジンのない GPU では、これがカーネルを実行します。</translation>
    </message>
    <message>
        <source>Compute Engine Busy</source>
        <translation>計算エンジン稼働率</translation>
    </message>
    <message>
        <source>Time in which the compute engines worked for the program.</source>
        <translation>計算エンジンがプログラムのために動作していた時間です。</translation>
    </message>
    <message>
        <source>Copy Engine Busy</source>
        <translation>コピーエンジン稼働率</translation>
    </message>
    <message>
        <source>Time in which the copy engines worked for the program.</source>
        <translation>コピーエンジンがプログラムのために動作していた時間です。</translation>
    </message>
    <message>
        <source>Command Streamer Busy</source>
        <translation>コマンドストリーマー稼働率</translation>
    </message>
    <message>
        <source>Time in which the GPU was processing commands.</source>
        <translation>GPU がコマンドを処理していた時間です。</translation>
    </message>
    <message>
        <source>FP32 Active</source>
        <translation>FP32 アクティブ</translation>
    </message>
    <message>
        <source>Time in which the single-precision pipes were working.</source>
        <translation>単精度パイプが動作していた時間です。</translation>
    </message>
    <message>
        <source>FP64 Active</source>
        <translation>FP64 アクティブ</translation>
    </message>
    <message>
        <source>Time in which the double-precision pipes were working.</source>
        <translation>倍精度パイプが動作していた時間です。</translation>
    </message>
    <message>
        <source>Float Pipe Active</source>
        <translation>浮動小数点パイプ稼働率</translation>
    </message>
    <message>
        <source>Time in which the floating-point pipes were working.</source>
        <translation>浮動小数点パイプが動作していた時間です。</translation>
    </message>
    <message>
        <source>Integer Pipe Active</source>
        <translation>整数パイプ稼働率</translation>
    </message>
    <message>
        <source>Time in which the integer pipes were working. On some GPUs they do extended maths too.</source>
        <translation>整数パイプが動作していた時間です。一部の GPU では拡張数学演算も担当します。</translation>
    </message>
    <message>
        <source>Matrix Pipe Active</source>
        <translation>行列パイプ稼働率</translation>
    </message>
    <message>
        <source>Time in which the matrix or tensor pipes were working.</source>
        <translation>行列パイプまたはテンソルパイプが動作していた時間です。</translation>
    </message>
    <message>
        <source>Send Pipe Active</source>
        <translation>送信パイプ稼働率</translation>
    </message>
    <message>
        <source>Time in which requests were being sent to memory and other shared units.</source>
        <translation>メモリやその他の共有ユニットに要求を送っていた時間です。</translation>
    </message>
    <message>
        <source>Memory Busy</source>
        <translation>メモリ稼働率</translation>
    </message>
    <message>
        <source>Time in which the card&apos;s memory was being read or written.</source>
        <translation>カードのメモリが読み書きされていた時間です。</translation>
    </message>
    <message>
        <source>Memory Bandwidth Use</source>
        <translation>メモリ帯域幅使用率</translation>
    </message>
    <message>
        <source>Traffic to the card&apos;s memory, as a share of its peak.</source>
        <translation>カードのメモリへのトラフィックを、ピークに対する割合で示します。</translation>
    </message>
    <message>
        <source>Memory Read Bandwidth</source>
        <translation>メモリ読み取り帯域幅</translation>
    </message>
    <message>
        <source>Reads that left the GPU&apos;s caches.</source>
        <translation>GPU のキャッシュの外に出た読み取りです。</translation>
    </message>
    <message>
        <source>Memory Write Bandwidth</source>
        <translation>メモリ書き込み帯域幅</translation>
    </message>
    <message>
        <source>Writes that left the GPU&apos;s caches.</source>
        <translation>GPU のキャッシュの外に出た書き込みです。</translation>
    </message>
    <message>
        <source>PCIe to Device</source>
        <translation>PCIe (デバイスへ)</translation>
    </message>
    <message>
        <source>Traffic that the card received.</source>
        <translation>カードが受信したトラフィックです。</translation>
    </message>
    <message>
        <source>PCIe to Host</source>
        <translation>PCIe (ホストへ)</translation>
    </message>
    <message>
        <source>Traffic that the card sent.</source>
        <translation>カードが送信したトラフィックです。</translation>
    </message>
    <message>
        <source>Untyped Read Bandwidth</source>
        <translation>型なし読み取り帯域幅</translation>
    </message>
    <message>
        <source>Kernels&apos; reads of buffers.</source>
        <translation>カーネルによるバッファーの読み取りです。</translation>
    </message>
    <message>
        <source>Untyped Write Bandwidth</source>
        <translation>型なし書き込み帯域幅</translation>
    </message>
    <message>
        <source>Kernels&apos; writes to buffers.</source>
        <translation>カーネルによるバッファーへの書き込みです。</translation>
    </message>
    <message>
        <source>Typed Read Bandwidth</source>
        <translation>型付き読み取り帯域幅</translation>
    </message>
    <message>
        <source>Kernels&apos; reads of images, without the sampler.</source>
        <translation>カーネルによる、サンプラーを介さないイメージの読み取りです。</translation>
    </message>
    <message>
        <source>Typed Write Bandwidth</source>
        <translation>型付き書き込み帯域幅</translation>
    </message>
    <message>
        <source>Kernels&apos; writes to images.</source>
        <translation>カーネルによるイメージへの書き込みです。</translation>
    </message>
    <message>
        <source>L1 Read Bandwidth</source>
        <translation>L1 読み取り帯域幅</translation>
    </message>
    <message>
        <source>Kernels&apos; reads through the load/store cache.</source>
        <translation>カーネルによる、ロード/ストアキャッシュ経由の読み取りです。</translation>
    </message>
    <message>
        <source>L1 Write Bandwidth</source>
        <translation>L1 書き込み帯域幅</translation>
    </message>
    <message>
        <source>Kernels&apos; writes through the load/store cache.</source>
        <translation>カーネルによる、ロード/ストアキャッシュ経由の書き込みです。</translation>
    </message>
    <message>
        <source>L3 Bandwidth</source>
        <translation>L3 帯域幅</translation>
    </message>
    <message>
        <source>Traffic between kernels and the L3 cache.</source>
        <translation>カーネルと L3 キャッシュの間のトラフィックです。</translation>
    </message>
    <message>
        <source>L3 Misses</source>
        <translation>L3 ミス</translation>
    </message>
    <message>
        <source>Requests that missed the L3 cache.</source>
        <translation>L3 キャッシュでミスした要求です。</translation>
    </message>
    <message>
        <source>SLM Read Bandwidth</source>
        <translation>SLM 読み取り帯域幅</translation>
    </message>
    <message>
        <source>Reads of shared local memory.</source>
        <translation>共有ローカルメモリの読み取りです。</translation>
    </message>
    <message>
        <source>SLM Write Bandwidth</source>
        <translation>SLM 書き込み帯域幅</translation>
    </message>
    <message>
        <source>Writes to shared local memory.</source>
        <translation>共有ローカルメモリへの書き込みです。</translation>
    </message>
    <message>
        <source>Sampler Busy</source>
        <translation>サンプラー稼働率</translation>
    </message>
    <message>
        <source>Time in which the samplers were working.</source>
        <translation>サンプラーが動作していた時間です。</translation>
    </message>
    <message>
        <source>Sampler Bottleneck</source>
        <translation>サンプラーボトルネック</translation>
    </message>
    <message>
        <source>Time in which the samplers held up the execution units.</source>
        <translation>サンプラーが実行ユニットを待たせていた時間です。</translation>
    </message>
    <message>
        <source>Texture Reads</source>
        <translation>テクスチャ読み取り</translation>
    </message>
    <message>
        <source>Texels that the samplers returned.</source>
        <translation>サンプラーが返したテクセルです。</translation>
    </message>
    <message>
        <source>Threads Started</source>
        <translation>開始スレッド数</translation>
    </message>
    <message>
        <source>Hardware threads that were dispatched for kernels.</source>
        <translation>カーネル用にディスパッチされたハードウェアスレッドです。</translation>
    </message>
    <message>
        <source>Atomic accesses to memory.</source>
        <translation>メモリへのアトミックアクセスです。</translation>
    </message>
    <message>
        <source>Barrier messages of kernels&apos; threads.</source>
        <translation>カーネルのスレッドのバリアメッセージです。</translation>
    </message>
    <message>
        <source>GPU Frequency</source>
        <translation>GPU 周波数</translation>
    </message>
    <message>
        <source>The clock of the execution units.</source>
        <translation>実行ユニットのクロックです。</translation>
    </message>
    <message>
        <source>GPU Power</source>
        <translation>GPU 電力</translation>
    </message>
    <message>
        <source>What the whole card drew.</source>
        <translation>カード全体の消費電力です。</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>稼働状況</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>Memory use</source>
        <translation>メモリ使用状況</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>メモリトラフィック</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>Accesses</source>
        <translation>アクセス</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>ローカルメモリ</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>サンプラー</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>クロック</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>電力</translation>
    </message>
    <message>
        <source>Queue depth</source>
        <translation>キューの深さ</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>割り当て済み</translation>
    </message>
    <message>
        <source>, rank %1</source>
        <translation>、ランク %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>ランク %1</translation>
    </message>
    <message>
        <source>Ranks %1</source>
        <translation>ランク %1</translation>
    </message>
    <message>
        <source>main thread</source>
        <translation>メインスレッド</translation>
    </message>
    <message>
        <source>Queue %1</source>
        <translation>キュー %1</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>バッファー</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>イメージ</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>計算</translation>
    </message>
    <message>
        <source>Synchronization</source>
        <translation>同期</translation>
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
        <translation>アクセラレーター</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>実測</translation>
    </message>
    <message>
        <source>Shifted</source>
        <translation>時刻補正</translation>
    </message>
    <message>
        <source>Not Finished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>No Event</source>
        <translation>イベントなし</translation>
    </message>
    <message>
        <source>No Times</source>
        <translation>時間情報なし</translation>
    </message>
    <message>
        <source>Approximate</source>
        <translation>近似</translation>
    </message>
    <message>
        <source>Not Observed</source>
        <translation>未観測</translation>
    </message>
    <message>
        <source>Overwritten</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Implausible</source>
        <translation>不整合</translation>
    </message>
    <message>
        <source>Host to Device</source>
        <translation>ホスト→デバイス</translation>
    </message>
    <message>
        <source>Device to Host</source>
        <translation>デバイス→ホスト</translation>
    </message>
    <message>
        <source>Device to Device</source>
        <translation>デバイス→デバイス</translation>
    </message>
    <message>
        <source>Host to Host</source>
        <translation>ホスト→ホスト</translation>
    </message>
    <message>
        <source>It is not known where its memory lay.</source>
        <translation>メモリがどこにあったかは不明です。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>フィル</translation>
    </message>
    <message>
        <source>It moves no data.</source>
        <translation>データを移動しません。</translation>
    </message>
    <message>
        <source>It had not been seen to finish when the recording ended.</source>
        <translation>記録の終了時点で、完了が確認されていませんでした。</translation>
    </message>
    <message>
        <source>Its queue gives no times, and the host saw it end together with the command before it.</source>
        <translation>キューから時間情報が得られず、ホストからは直前のコマンドと同時に終了したように見えました。</translation>
    </message>
    <message>
        <source>The API gives no event with times for this command.</source>
        <translation>API はこのコマンドに対して、時間情報付きのイベントを返しません。</translation>
    </message>
    <message>
        <source>The command failed.</source>
        <translation>コマンドは失敗しました。</translation>
    </message>
    <message>
        <source>The program used its event again before its times could be read.</source>
        <translation>時間を読み取る前に、プログラムがイベントを再利用しました。</translation>
    </message>
    <message>
        <source>The runtime&apos;s times contradict the host&apos;s clock, and were set aside.</source>
        <translation>ランタイムの時間はホストのクロックと矛盾するため、除外しました。</translation>
    </message>
    <message>
        <source>The runtime did not give this time.</source>
        <translation>この時間はランタイムから得られませんでした。</translation>
    </message>
    <message>
        <source>The imported trace does not say.</source>
        <translation>インポートしたトレースには情報がありません。</translation>
    </message>
    <message>
        <source>It has no work size.</source>
        <translation>ワークサイズはありません。</translation>
    </message>
    <message>
        <source>The device did not say how many threads it holds, or how wide they are.</source>
        <translation>保持できるスレッドの数または幅について、デバイスから報告がありませんでした。</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>バイナリ</translation>
    </message>
    <message>
        <source>Intermediate Language</source>
        <translation>中間言語</translation>
    </message>
    <message>
        <source>Built In</source>
        <translation>組み込み</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>The program was not built.</source>
        <translation>プログラムはビルドされていません。</translation>
    </message>
    <message>
        <source>The program gave its runtime a binary, not source. If it keeps a kernel cache, run it with the cache off (for PyOpenCL, PYOPENCL_NO_CACHE=1).</source>
        <translation>プログラムはランタイムにソースではなくバイナリを渡しました。カーネルキャッシュを使っている場合は、無効にして実行してください (PyOpenCL では PYOPENCL_NO_CACHE=1)。</translation>
    </message>
    <message>
        <source>It was made before the attach, and its runtime holds no source for it.</source>
        <translation>アタッチ前に作成されたもので、ランタイムはそのソースを保持していません。</translation>
    </message>
    <message>
        <source>These kernels are built into the device.</source>
        <translation>これらのカーネルはデバイスに組み込まれています。</translation>
    </message>
    <message>
        <source>The program gave its runtime compiled code, such as SPIR-V, not source.</source>
        <translation>プログラムはランタイムにソースではなく、SPIR-V などのコンパイル済みコードを渡しました。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Made From</source>
        <translation>作成元</translation>
    </message>
    <message>
        <source>Built At</source>
        <translation>ビルド時刻</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Build Options</source>
        <translation>ビルドオプション</translation>
    </message>
    <message>
        <source>Build Log</source>
        <translation>ビルドログ</translation>
    </message>
    <message>
        <source>The files that a Level Zero module was compiled from.</source>
        <translation>Level Zero モジュールのコンパイル元のファイルです。</translation>
    </message>
    <message>
        <source>Only a Level Zero module with debug information has one.</source>
        <translation>デバッグ情報付きの Level Zero モジュールにのみあります。</translation>
    </message>
    <message>
        <source>It is still being worked out.</source>
        <translation>まだ計算中です。</translation>
    </message>
    <message>
        <source>Instance Count</source>
        <translation>インスタンス数</translation>
    </message>
    <message>
        <source>The device time of its commands.</source>
        <translation>そのコマンドのデバイス時間です。</translation>
    </message>
    <message>
        <source>The time of its API calls, which includes waiting.</source>
        <translation>その API 呼び出しの時間です。待機を含みます。</translation>
    </message>
    <message>
        <source>Sample Count</source>
        <translation>サンプル数</translation>
    </message>
    <message>
        <source>Its sampled CPU time.</source>
        <translation>サンプリングした CPU 時間です。</translation>
    </message>
    <message>
        <source>It was not recorded for this rank.</source>
        <translation>このランクでは記録されていません。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>ランク</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>不均衡</translation>
    </message>
    <message>
        <source>How far its time is above or below the mean of these ranks.</source>
        <translation>時間がこれらのランクの平均をどれだけ上回るか、または下回るかを示します。</translation>
    </message>
    <message>
        <source>From its own start to its own end.</source>
        <translation>それ自体の開始から終了までの時間です。</translation>
    </message>
    <message>
        <source>Process CPU Time</source>
        <translation>プロセス CPU 時間</translation>
    </message>
    <message>
        <source>User and system time of all its processes, in the whole run.</source>
        <translation>実行全体での、その全プロセスのユーザー時間とシステム時間です。</translation>
    </message>
    <message>
        <source>Exit Status</source>
        <translation>終了ステータス</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>This is no MPI job. Collect one with &apos;mpirun -n 4 queuescope-cl -collect TYPE -- APP&apos;.</source>
        <translation>これは MPI ジョブではありません。MPI ジョブは &apos;mpirun -n 4 queuescope-cl -collect TYPE -- APP&apos; で収集してください。</translation>
    </message>
    <message>
        <source>MPI rank</source>
        <translation>MPI ランク</translation>
    </message>
    <message>
        <source>No device stood idle between the commands that pass the filter.</source>
        <translation>フィルターに一致するコマンドの間に、アイドルだったデバイスはありません。</translation>
    </message>
    <message>
        <source>Task and work size</source>
        <translation>タスクとワークサイズ</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>タスク</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>grouping of &apos;%1&apos;</source>
        <translation>&apos;%1&apos; のグループ化</translation>
    </message>
    <message>
        <source>The verdict, the hottest tasks and the platform.</source>
        <translation>判定、最も時間のかかったタスク、プラットフォーム。</translation>
    </message>
    <message>
        <source>Kernels, transfers and other commands, with their device times.</source>
        <translation>カーネル、転送、その他のコマンドと、そのデバイス時間。</translation>
    </message>
    <message>
        <source>How busy each device was over time, with its hardware counters.</source>
        <translation>各デバイスの稼働状況の推移と、ハードウェアカウンター。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>Calls to OpenCL and Level Zero, with their host times.</source>
        <translation>OpenCL と Level Zero の呼び出しと、そのホスト時間。</translation>
    </message>
    <message>
        <source>Function and thread</source>
        <translation>関数とスレッド</translation>
    </message>
    <message>
        <source>Where the CPU&apos;s time goes.</source>
        <translation>CPU 時間の内訳。</translation>
    </message>
    <message>
        <source>CPU: function</source>
        <translation>CPU: 関数</translation>
    </message>
    <message>
        <source>CPU: module</source>
        <translation>CPU: モジュール</translation>
    </message>
    <message>
        <source>CPU: thread</source>
        <translation>CPU: スレッド</translation>
    </message>
    <message>
        <source>CPU: computing task</source>
        <translation>CPU: 計算タスク</translation>
    </message>
    <message>
        <source>Source line</source>
        <translation>ソース行</translation>
    </message>
    <message>
        <source>CPU: MPI rank</source>
        <translation>CPU: MPI ランク</translation>
    </message>
    <message>
        <source>The call tree, with CPU time or with the device time enqueued under it.</source>
        <translation>呼び出しツリーと、CPU 時間または配下でエンキューされたデバイス時間。</translation>
    </message>
    <message>
        <source>Each function&apos;s callers and callees.</source>
        <translation>各関数の呼び出し元と呼び出し先。</translation>
    </message>
    <message>
        <source>Each counted kernel&apos;s operations, bytes and rate, against its device&apos;s roofs.</source>
        <translation>カウントした各カーネルの演算数、バイト数、速度と、デバイスのルーフとの比較。</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>ルーフ</translation>
    </message>
    <message>
        <source>When host and devices worked at once, and what overlapped.</source>
        <translation>ホストとデバイスが同時に動作した時間と、オーバーラップした処理。</translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation>並行性</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>オーバーラップ</translation>
    </message>
    <message>
        <source>When each device stood idle, and why.</source>
        <translation>各デバイスがアイドルだった時間とその理由。</translation>
    </message>
    <message>
        <source>Idle: each gap</source>
        <translation>アイドル: 空き区間ごと</translation>
    </message>
    <message>
        <source>Idle: cause</source>
        <translation>アイドル: 原因</translation>
    </message>
    <message>
        <source>The chain of work that set the length of the run.</source>
        <translation>実行時間を決めた一連の処理。</translation>
    </message>
    <message>
        <source>Critical path: each step</source>
        <translation>クリティカルパス: ステップごと</translation>
    </message>
    <message>
        <source>Critical path: task</source>
        <translation>クリティカルパス: タスク</translation>
    </message>
    <message>
        <source>Slack of each command</source>
        <translation>各コマンドの余裕時間</translation>
    </message>
    <message>
        <source>What to change, by its estimated saving.</source>
        <translation>変更すべき点 (推定短縮時間順)。</translation>
    </message>
    <message>
        <source>Each program&apos;s source, build options and build log.</source>
        <translation>各プログラムのソース、ビルドオプション、ビルドログ。</translation>
    </message>
    <message>
        <source>Lost records, clock error and the profiler&apos;s own cost.</source>
        <translation>失われたレコード、クロック誤差、プロファイラー自体のコスト。</translation>
    </message>
    <message>
        <source>report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>No launch of it has times.</source>
        <translation>時間情報のある起動がありません。</translation>
    </message>
    <message>
        <source>It was not counted. The column Note says why.</source>
        <translation>カウントされていません。理由は「備考」列にあります。</translation>
    </message>
    <message>
        <source>Counting slowed the kernel, so its time gives no rate. A roofline collection times it apart.</source>
        <translation>カウントによってカーネルが遅くなったため、その時間からは速度を求められません。roofline の収集では時間を別に測定します。</translation>
    </message>
    <message>
        <source>Many of its accesses go through generic pointers, so its traffic is not known. For SYCL, compile with -O2.</source>
        <translation>アクセスの多くがジェネリックポインター経由のため、トラフィックは不明です。SYCL では -O2 でコンパイルしてください。</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>グローバルメモリ</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>The program left it to the runtime.</source>
        <translation>プログラムは決定をランタイムに任せました。</translation>
    </message>
    <message>
        <source>GFLOPS</source>
        <translation>GFLOPS</translation>
    </message>
    <message>
        <source>Its counted operations over its time in the run without counters.</source>
        <translation>カウントした演算数を、カウンターなしの実行での時間で割った値です。</translation>
    </message>
    <message>
        <source>Arithmetic Intensity</source>
        <translation>演算強度</translation>
    </message>
    <message>
        <source>It moves no global bytes.</source>
        <translation>グローバルメモリを読み書きしません。</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>律速要因</translation>
    </message>
    <message>
        <source>The roof that alone would take longest for its work.</source>
        <translation>単独で見たとき、この処理に最も時間がかかるルーフです。</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>向上余地</translation>
    </message>
    <message>
        <source>How many times faster it would be at that roof. Much of it means that something else holds it back, such as latency, divergence or too few work items.</source>
        <translation>そのルーフに達した場合に何倍速くなるかを示します。値が大きい場合は、レイテンシ、分岐ダイバージェンス、ワークアイテム不足など、別の要因が妨げになっています。</translation>
    </message>
    <message>
        <source>Computing Task:Total Time</source>
        <translation>計算タスク:合計時間</translation>
    </message>
    <message>
        <source>Computing Task:Instance Count</source>
        <translation>計算タスク:インスタンス数</translation>
    </message>
    <message>
        <source>Launches with times.</source>
        <translation>時間情報のある起動です。</translation>
    </message>
    <message>
        <source>Work Size:Global</source>
        <translation>ワークサイズ:グローバル</translation>
    </message>
    <message>
        <source>Work Size:Local</source>
        <translation>ワークサイズ:ローカル</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>帯域幅</translation>
    </message>
    <message>
        <source>Kernels were not counted. Collect with the analysis type roofline.</source>
        <translation>カーネルはカウントされていません。解析タイプ roofline で収集してください。</translation>
    </message>
    <message>
        <source>The collection ended before its counted run.</source>
        <translation>カウント用の実行の前に収集が終了しました。</translation>
    </message>
    <message>
        <source>The program launched no kernel.</source>
        <translation>プログラムはカーネルを起動しませんでした。</translation>
    </message>
    <message>
        <source>%1 has no roofs: %2.</source>
        <translation>%1 にはルーフがありません: %2。</translation>
    </message>
    <message>
        <source>The result is damaged: its events are out of order.</source>
        <translation>結果が破損しています: イベントの順序が正しくありません。</translation>
    </message>
    <message>
        <source>It gave no readings: the run was too short, or did nothing that this source sees. %1</source>
        <translation>測定値が得られませんでした。実行が短すぎたか、このソースで観測できる処理がありませんでした。%1</translation>
    </message>
    <message>
        <source>A CPU device has no GPU counters.</source>
        <translation>CPU デバイスには GPU カウンターがありません。</translation>
    </message>
    <message>
        <source>No source of counters knows this device. There are sources for Intel&apos;s and NVIDIA&apos;s GPUs.</source>
        <translation>このデバイスに対応するカウンターのソースがありません。対応しているのは Intel と NVIDIA の GPU です。</translation>
    </message>
    <message>
        <source>It was too short for a sample.</source>
        <translation>短すぎてサンプルを取得できませんでした。</translation>
    </message>
    <message>
        <source>The program ran before the collection.</source>
        <translation>プログラムは収集の前から実行されていました。</translation>
    </message>
    <message>
        <source>The program was left running.</source>
        <translation>プログラムは実行を続けたままでした。</translation>
    </message>
    <message>
        <source>It is known only for the whole run.</source>
        <translation>実行全体についてのみ分かります。</translation>
    </message>
    <message>
        <source>The APIs were not traced.</source>
        <translation>API はトレースされていません。</translation>
    </message>
    <message>
        <source>User and system time of all the program&apos;s processes.</source>
        <translation>プログラムの全プロセスのユーザー時間とシステム時間です。</translation>
    </message>
    <message>
        <source>Paused Time</source>
        <translation>一時停止時間</translation>
    </message>
    <message>
        <source>Part of the elapsed time and of the CPU time, but of nothing else.</source>
        <translation>経過時間と CPU 時間には含まれますが、それ以外には含まれません。</translation>
    </message>
    <message>
        <source>Elapsed and CPU Time</source>
        <translation>経過時間と CPU 時間</translation>
    </message>
    <message>
        <source>Collection and Platform Info</source>
        <translation>収集とプラットフォームの情報</translation>
    </message>
    <message>
        <source>Result Size</source>
        <translation>結果のサイズ</translation>
    </message>
    <message>
        <source>Application Command Line</source>
        <translation>アプリケーションのコマンドライン</translation>
    </message>
    <message>
        <source>Working Directory</source>
        <translation>作業フォルダー</translation>
    </message>
    <message>
        <source>Analysis Type</source>
        <translation>解析タイプ</translation>
    </message>
    <message>
        <source>Collection Start Time</source>
        <translation>収集開始時刻</translation>
    </message>
    <message>
        <source>Operating System</source>
        <translation>オペレーティングシステム</translation>
    </message>
    <message>
        <source>Computer Name</source>
        <translation>コンピューター名</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>メトリクス</translation>
    </message>
    <message>
        <source>Hottest Computing Tasks</source>
        <translation>上位の計算タスク</translation>
    </message>
    <message>
        <source>Busiest Ranks</source>
        <translation>高負荷のランク</translation>
    </message>
    <message>
        <source>Hottest CPU Functions</source>
        <translation>上位の CPU 関数</translation>
    </message>
    <message>
        <source>Busiest Queues</source>
        <translation>高負荷のキュー</translation>
    </message>
    <message>
        <source>Longest API Calls</source>
        <translation>時間の長い API 呼び出し</translation>
    </message>
    <message>
        <source>Logical CPU Count</source>
        <translation>論理 CPU 数</translation>
    </message>
    <message>
        <source>OpenCL Device</source>
        <translation>OpenCL デバイス</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Only kernels that the host launches have a work size.</source>
        <translation>ワークサイズがあるのは、ホストが起動するカーネルだけです。</translation>
    </message>
    <message>
        <source>The kernel&apos;s name, or for other commands the call&apos;s.</source>
        <translation>カーネルの名前です。その他のコマンドでは呼び出しの名前です。</translation>
    </message>
    <message>
        <source>Work items in each dimension.</source>
        <translation>各次元のワークアイテム数です。</translation>
    </message>
    <message>
        <source>Work items of one work-group.</source>
        <translation>ワークグループ 1 つのワークアイテム数です。</translation>
    </message>
    <message>
        <source>The commands recorded in a command buffer, or the shape that an imported trace gives.</source>
        <translation>コマンドバッファーに記録されたコマンド、またはインポートしたトレースが示す形状です。</translation>
    </message>
    <message>
        <source>It is no command buffer.</source>
        <translation>コマンドバッファーではありません。</translation>
    </message>
    <message>
        <source>Transfer Size</source>
        <translation>転送サイズ</translation>
    </message>
    <message>
        <source>Bytes that the program asked to move.</source>
        <translation>プログラムが移動を要求したバイト数です。</translation>
    </message>
    <message>
        <source>Busy Time</source>
        <translation>稼働時間</translation>
    </message>
    <message>
        <source>When at least one kernel or transfer was running.</source>
        <translation>カーネルまたは転送が 1 つ以上実行されていた時間です。</translation>
    </message>
    <message>
        <source>Busy Share</source>
        <translation>稼働率</translation>
    </message>
    <message>
        <source>Busy time as a share of the elapsed time, without pauses.</source>
        <translation>経過時間 (一時停止を除く) に対する稼働時間の割合です。</translation>
    </message>
    <message>
        <source>Overlapped Time</source>
        <translation>オーバーラップ時間</translation>
    </message>
    <message>
        <source>When two or more kernels or transfers were running.</source>
        <translation>カーネルまたは転送が 2 つ以上実行されていた時間です。</translation>
    </message>
    <message>
        <source>From start to end on the device, summed. Commands that overlap each count in full.</source>
        <translation>デバイスでの開始から終了までの時間の合計です。オーバーラップしたコマンドも、それぞれ全時間を数えます。</translation>
    </message>
    <message>
        <source>Computing Task:Average Time</source>
        <translation>計算タスク:平均時間</translation>
    </message>
    <message>
        <source>Computing Task:Minimum Time</source>
        <translation>計算タスク:最小時間</translation>
    </message>
    <message>
        <source>Computing Task:Median Time</source>
        <translation>計算タスク:時間の中央値</translation>
    </message>
    <message>
        <source>Computing Task:Maximum Time</source>
        <translation>計算タスク:最大時間</translation>
    </message>
    <message>
        <source>Computing Task:Standard Deviation</source>
        <translation>計算タスク:標準偏差</translation>
    </message>
    <message>
        <source>Transfer Rate</source>
        <translation>転送速度</translation>
    </message>
    <message>
        <source>Bytes over the device time of the transfers.</source>
        <translation>バイト数を転送のデバイス時間で割った値です。</translation>
    </message>
    <message>
        <source>Untimed Count</source>
        <translation>未計時数</translation>
    </message>
    <message>
        <source>Instances without times, which no time column includes.</source>
        <translation>時間情報のないインスタンスです。どの時間の列にも含まれません。</translation>
    </message>
    <message>
        <source>The thread that enqueued it.</source>
        <translation>エンキューしたスレッドです。</translation>
    </message>
    <message>
        <source>Call Start</source>
        <translation>呼び出し開始</translation>
    </message>
    <message>
        <source>When its enqueue call began.</source>
        <translation>エンキューの呼び出しが始まった時刻です。</translation>
    </message>
    <message>
        <source>When the runtime handed it to the device.</source>
        <translation>ランタイムがデバイスに渡した時刻です。</translation>
    </message>
    <message>
        <source>From start to end, by the device&apos;s clock.</source>
        <translation>デバイスのクロックで測った、開始から終了までの時間です。</translation>
    </message>
    <message>
        <source>Wait Time</source>
        <translation>待機時間</translation>
    </message>
    <message>
        <source>From being queued to its start.</source>
        <translation>キュー投入から開始までの時間です。</translation>
    </message>
    <message>
        <source>Whether its times were measured, or why not.</source>
        <translation>時間が測定されたかどうかと、されなかった場合の理由です。</translation>
    </message>
    <message>
        <source>There is nothing to compare it with.</source>
        <translation>比較対象がありません。</translation>
    </message>
    <message>
        <source>It was too short for the device&apos;s timer.</source>
        <translation>デバイスのタイマーで測るには短すぎました。</translation>
    </message>
    <message>
        <source>%1 failed, with exit status %2.</source>
        <translation>%1 が終了ステータス %2 で失敗しました。</translation>
    </message>
    <message>
        <source>Of %1 ranks, rank %2 has the most device time: %3, which is %4 above their mean.</source>
        <translation>%1 個のランクのうち、デバイス時間が最長なのはランク %2 の %3 で、平均を %4 上回っています。</translation>
    </message>
    <message>
        <source>Of %1 ranks, rank %2 has the most CPU time: %3, which is %4 above their mean.</source>
        <translation>%1 個のランクのうち、CPU 時間が最長なのはランク %2 の %3 で、平均を %4 上回っています。</translation>
    </message>
    <message>
        <source>The hosts&apos; clocks are aligned to within %1.</source>
        <translation>ホスト間のクロックは誤差 %1 以内で同期されています。</translation>
    </message>
    <message>
        <source>Kernels ran with counters, so their times are longer than without. The analysis type roofline times them apart.</source>
        <translation>カーネルはカウンター付きで実行されたため、時間が通常より長くなっています。解析タイプ roofline では時間を別に測定します。</translation>
    </message>
    <message>
        <source>%1 runs at %2 GFLOPS. Its nearest roof, %3, would allow %4 times its speed.</source>
        <translation>%1 は %2 GFLOPS で動作しています。最も近いルーフ (%3) では、その %4 倍の速度が可能です。</translation>
    </message>
    <message>
        <source>The times of %1 commands are approximate: their queues were made without profiling, so the host observed them. A program started with &apos;queuescope-cl -dormant&apos; gives exact times.</source>
        <translation>%1 個のコマンドの時間は近似値です。キューがプロファイリングなしで作成されたため、ホストで観測しました。&apos;queuescope-cl -dormant&apos; で起動したプログラムでは正確な時間が得られます。</translation>
    </message>
    <message>
        <source>The recording was cut short after %1. What the program did later is missing.</source>
        <translation>記録は %1 経過した時点で途切れました。それ以降のプログラムの動作は含まれません。</translation>
    </message>
    <message>
        <source>%1 records were lost, so counts and totals are too low.</source>
        <translation>%1 件のレコードが失われたため、回数と合計は実際より小さくなっています。</translation>
    </message>
    <message>
        <source>%1 CPU samples or thread events were lost, so CPU times are too low.</source>
        <translation>%1 件の CPU サンプルまたはスレッドイベントが失われたため、CPU 時間は実際より短くなっています。</translation>
    </message>
    <message>
        <source>The collection was paused for %1. Busy times and shares leave that out.</source>
        <translation>収集は %1 の間、一時停止していました。この時間は稼働時間と割合に含まれません。</translation>
    </message>
    <message>
        <source>The collection reached its data limit after %1. What the program did later is missing.</source>
        <translation>収集は %1 経過した時点でデータ上限に達しました。それ以降のプログラムの動作は含まれません。</translation>
    </message>
    <message>
        <source>Queuescope attached to process %1 while it ran. What it had enqueued before then is missing.</source>
        <translation>Queuescope は実行中のプロセス %1 にアタッチしました。それ以前にエンキューされたものは含まれません。</translation>
    </message>
    <message>
        <source>The collection was stopped before the program had finished.</source>
        <translation>プログラムが終了する前に収集が停止されました。</translation>
    </message>
    <message>
        <source>The program was ended by %1.</source>
        <translation>プログラムは %1 によって終了されました。</translation>
    </message>
    <message>
        <source>The program failed, with exit status %1.</source>
        <translation>プログラムは終了ステータス %1 で失敗しました。</translation>
    </message>
    <message>
        <source>A call to %1 was in progress when its process ended.</source>
        <translation>プロセスの終了時に、%1 の呼び出しが実行中でした。</translation>
    </message>
    <message>
        <source>Calls returned errors: %1.</source>
        <translation>呼び出しがエラーを返しました: %1。</translation>
    </message>
    <message>
        <source>Program %1 did not build. Its log says why.</source>
        <translation>プログラム %1 のビルドに失敗しました。理由はログにあります。</translation>
    </message>
    <message>
        <source>%1 was busy for %2, which is %3 of the elapsed %4. Between its first and last command it was idle for %5 (%6).</source>
        <translation>%1 の稼働時間は %2 で、経過時間 %4 の %3 です。最初のコマンドから最後のコマンドまでの間に、%5 (%6) アイドルでした。</translation>
    </message>
    <message>
        <source>Its commands never overlapped.</source>
        <translation>コマンドのオーバーラップはありませんでした。</translation>
    </message>
    <message>
        <source>Its commands overlapped for %1.</source>
        <translation>コマンドは %1 の間オーバーラップしました。</translation>
    </message>
    <message>
        <source>While that task ran: %1.</source>
        <translation>そのタスクの実行中: %1。</translation>
    </message>
    <message>
        <source>Metrics of %1, from %2: %3</source>
        <translation>%1 のメトリクス (ソース: %2): %3</translation>
    </message>
    <message>
        <source>The hottest task is %1, with %2 of the device time. Transfers take %3.</source>
        <translation>最も時間のかかったタスクは %1 で、デバイス時間の %2 を占めます。転送は %3 を占めます。</translation>
    </message>
    <message>
        <source>Of all API functions, the host&apos;s threads spent longest in %1: %2.</source>
        <translation>ホストのスレッドが最も長い時間を費やした API 関数は %1 で、%2 です。</translation>
    </message>
    <message>
        <source>No command passes the filter.</source>
        <translation>フィルターに一致するコマンドはありません。</translation>
    </message>
    <message>
        <source>On the CPU, the hottest function is %1, with about %2.</source>
        <translation>CPU で最も時間のかかった関数は %1 で、約 %2 です。</translation>
    </message>
    <message>
        <source>The imported trace holds no calls.</source>
        <translation>インポートしたトレースに呼び出しは含まれていません。</translation>
    </message>
    <message>
        <source>No calls were recorded outside the pauses.</source>
        <translation>一時停止以外の時間に記録された呼び出しはありません。</translation>
    </message>
    <message>
        <source>The program made no OpenCL or Level Zero calls while Queuescope was attached.</source>
        <translation>Queuescope のアタッチ中、プログラムは OpenCL も Level Zero も呼び出しませんでした。</translation>
    </message>
    <message>
        <source>No calls were recorded, because the collector could not be loaded into the program.</source>
        <translation>コレクターをプログラムに読み込めなかったため、呼び出しは記録されていません。</translation>
    </message>
    <message>
        <source>The imported trace holds no commands.</source>
        <translation>インポートしたトレースにコマンドは含まれていません。</translation>
    </message>
    <message>
        <source>The program enqueued no commands outside the pauses.</source>
        <translation>プログラムは一時停止以外の時間にコマンドをエンキューしませんでした。</translation>
    </message>
    <message>
        <source>The program found no OpenCL platform or other device. Install a driver (pocl-opencl-icd runs on any CPU), and check /etc/OpenCL/vendors and OCL_ICD_VENDORS; &apos;clinfo -l&apos; lists what is found.</source>
        <translation>プログラムは OpenCL プラットフォームも他のデバイスも見つけられませんでした。ドライバーをインストールし (pocl-opencl-icd はどの CPU でも動作します)、/etc/OpenCL/vendors と OCL_ICD_VENDORS を確認してください。検出されたものは &apos;clinfo -l&apos; で一覧できます。</translation>
    </message>
    <message>
        <source>The program made calls, but enqueued no commands.</source>
        <translation>プログラムは呼び出しを行いましたが、コマンドはエンキューしませんでした。</translation>
    </message>
    <message>
        <source>Only the process that started the program learns that.</source>
        <translation>これを取得できるのは、プログラムを起動したプロセスだけです。</translation>
    </message>
    <message>
        <source>signal %1</source>
        <translation>シグナル %1</translation>
    </message>
    <message>
        <source>The recording ends before the program did.</source>
        <translation>記録はプログラムの終了より前に終わっています。</translation>
    </message>
    <message>
        <source>How much longer a command could have taken without lengthening the run.</source>
        <translation>全体の実行時間を延ばさずに、コマンドがあとどれだけ長くかかってもよかったかを示します。</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Cause Share</source>
        <translation>原因の割合</translation>
    </message>
    <message>
        <source>The part of the gap that has this cause. No other has more.</source>
        <translation>空き区間のうち、この原因による部分です。これを上回る原因はありません。</translation>
    </message>
    <message>
        <source>Gap Count</source>
        <translation>空き区間数</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>It is no command.</source>
        <translation>コマンドではありません。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>It is no task.</source>
        <translation>タスクではありません。</translation>
    </message>
    <message>
        <source>Its time on the critical path.</source>
        <translation>クリティカルパス上での時間です。</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>余裕時間</translation>
    </message>
    <message>
        <source>The least of its instances: how much longer one could have taken without lengthening the run.</source>
        <translation>全体の実行時間を延ばさずに、あとどれだけ長くかかってもよかったかを、インスタンス中の最小値で示します。</translation>
    </message>
    <message>
        <source>On the path and off it.</source>
        <translation>パス上とパス外の両方を含みます。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上の %1</translation>
    </message>
    <message>
        <source>%1 waited in %2 for %3</source>
        <translation>%1 が %2 で %3 を待機</translation>
    </message>
    <message>
        <source>Started only after %1, which uses the same buffer</source>
        <translation>同じバッファーを使う %1 を待って開始</translation>
    </message>
    <message>
        <source>Waited for %1</source>
        <translation>%1 を待機</translation>
    </message>
    <message>
        <source>Host computing</source>
        <translation>ホストが計算中</translation>
    </message>
    <message>
        <source>Host blocked</source>
        <translation>ホストがブロック中</translation>
    </message>
    <message>
        <source>Host preempted</source>
        <translation>ホストがプリエンプト中</translation>
    </message>
    <message>
        <source>Program build</source>
        <translation>プログラムのビルド</translation>
    </message>
    <message>
        <source>Not flushed</source>
        <translation>未フラッシュ</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>依存関係</translation>
    </message>
    <message>
        <source>User event</source>
        <translation>ユーザーイベント</translation>
    </message>
    <message>
        <source>Launch latency</source>
        <translation>起動レイテンシ</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, too briefly for a sample</source>
        <translation>%1 (短すぎてサンプルなし)</translation>
    </message>
    <message>
        <source>%1 started only after %2</source>
        <translation>%1 は %2 の後に初めて開始</translation>
    </message>
    <message>
        <source>User event %1, set by %2</source>
        <translation>ユーザーイベント %1 (%2 がセット)</translation>
    </message>
    <message>
        <source>Starting %1</source>
        <translation>%1 の起動</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>CPU のみ</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>どちらもなし</translation>
    </message>
    <message>
        <source>No OpenCL or Level Zero calls were recorded.</source>
        <translation>OpenCL や Level Zero の呼び出しは記録されていません。</translation>
    </message>
    <message>
        <source>Thread states were not collected. The analysis type cpugpu-concurrency has them.</source>
        <translation>スレッド状態は収集されていません。解析タイプ cpugpu-concurrency で収集できます。</translation>
    </message>
    <message>
        <source>CPU busy</source>
        <translation>CPU 稼働</translation>
    </message>
    <message>
        <source>CPU idle</source>
        <translation>CPU アイドル</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Hidden transfers</source>
        <translation>隠蔽された転送</translation>
    </message>
    <message>
        <source>Kernels on %1</source>
        <translation>%1 上のカーネル</translation>
    </message>
    <message>
        <source>Its transfers</source>
        <translation>そのデバイスの転送</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>First</source>
        <translation>1 つ目</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2 つ目</translation>
    </message>
    <message>
        <source>While both were busy.</source>
        <translation>両方が稼働していた時間です。</translation>
    </message>
    <message>
        <source>Of the time that the second was busy.</source>
        <translation>2 つ目の稼働時間に対する割合です。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Held by the runtime</source>
        <translation>ランタイムが保留</translation>
    </message>
    <message>
        <source>Return from %1</source>
        <translation>%1 からの復帰</translation>
    </message>
    <message>
        <source>Host in %1</source>
        <translation>ホストで %1 を実行</translation>
    </message>
    <message>
        <source>Causes are worked out for up to %1 events, and there are %2. Filter to a shorter time.</source>
        <translation>原因を解析できるイベントは %1 件までですが、%2 件あります。より短い時間に絞り込んでください。</translation>
    </message>
    <message>
        <source>%1 events are too many for the window to work out causes. Filter to a shorter time, or use queuescope-cl, which takes up to %2.</source>
        <translation>イベントが %1 件あり、ウィンドウで原因を解析するには多すぎます。より短い時間に絞り込むか、%2 件まで扱える queuescope-cl を使ってください。</translation>
    </message>
    <message>
        <source>An imported trace does not say what waited for what, so it has no causes, concurrency, critical path or advice. Collect with Queuescope for those.</source>
        <translation>インポートしたトレースには何が何を待ったかの情報がないため、原因、並行性、クリティカルパス、アドバイスはありません。これらを得るには Queuescope で収集してください。</translation>
    </message>
    <message>
        <source>A command that was enqueued in a pause may have run</source>
        <translation>一時停止中にエンキューされたコマンドが実行された可能性があります</translation>
    </message>
    <message>
        <source>A command without times may have run</source>
        <translation>時間情報のないコマンドが実行された可能性があります</translation>
    </message>
    <message>
        <source>Chrome trace JSON, for Perfetto</source>
        <translation>Chrome トレース JSON (Perfetto 用)</translation>
    </message>
    <message>
        <source>Plain SQLite tables, for your own SQL</source>
        <translation>単純な SQLite テーブル (独自の SQL 用)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a result, and is never overwritten. Choose another name.</source>
        <translation>&apos;%1&apos; は結果のため、上書きできません。別の名前を指定してください。</translation>
    </message>
    <message>
        <source>Cannot write &apos;%1&apos;: %2.</source>
        <translation>&apos;%1&apos; に書き込めません: %2。</translation>
    </message>
    <message>
        <source>Cannot read &apos;%1&apos;: %2.</source>
        <translation>&apos;%1&apos; を読み取れません: %2。</translation>
    </message>
    <message>
        <source>The trace has more than %1 different names, or %2 MiB of them.</source>
        <translation>トレース内の名前が %1 種類、または合計 %2 MiB を超えています。</translation>
    </message>
    <message>
        <source>The trace has more than %1 threads and queues.</source>
        <translation>トレース内のスレッドとキューが %1 個を超えています。</translation>
    </message>
    <message>
        <source>The trace has more than %1 events.</source>
        <translation>トレース内のイベントが %1 件を超えています。</translation>
    </message>
    <message>
        <source>The trace has more than %1 events at once on one thread or queue.</source>
        <translation>トレース内の 1 つのスレッドまたはキューで、同時のイベントが %1 件を超えています。</translation>
    </message>
    <message>
        <source>The trace has more than %1 different functions.</source>
        <translation>トレース内の関数が %1 種類を超えています。</translation>
    </message>
    <message>
        <source>%1 events of the trace were left out: counters, instants, and those without a start and an end.</source>
        <translation>トレースのイベント %1 件を除外しました: カウンター、瞬間イベント、開始と終了がそろっていないもの。</translation>
    </message>
    <message>
        <source>The folder &apos;%1&apos; holds another run. Choose a new result folder.</source>
        <translation>フォルダー &apos;%1&apos; には別の実行が含まれています。新しい結果フォルダーを指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds no calls and no commands. For the Intercept Layer, use -ccl -cdt; for unitrace, --chrome-call-logging --chrome-kernel-logging.</source>
        <translation>&apos;%1&apos; には呼び出しもコマンドも含まれていません。Intercept Layer では -ccl -cdt を、unitrace では --chrome-call-logging --chrome-kernel-logging を使ってください。</translation>
    </message>
    <message>
        <source>The times in &apos;%1&apos; span more than a year, so they are not on one clock.</source>
        <translation>&apos;%1&apos; 内の時刻は 1 年を超える範囲にわたっているため、同じクロックのものではありません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a value of more than %2 MiB.</source>
        <translation>&apos;%1&apos; には %2 MiB を超える値が含まれています。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds more than %2 GiB.</source>
        <translation>&apos;%1&apos; の内容が %2 GiB を超えています。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is nested more than %2 deep.</source>
        <translation>&apos;%1&apos; の入れ子が %2 段を超えています。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no Chrome trace: it must be JSON in UTF-8, with a list of events or with traceEvents.</source>
        <translation>&apos;%1&apos; は Chrome トレースではありません。イベントのリストまたは traceEvents を持つ UTF-8 の JSON である必要があります。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is damaged at byte %2: %3.</source>
        <translation>&apos;%1&apos; は %2 バイト目で破損しています: %3。</translation>
    </message>
    <message>
        <source>A result holds at most %1 commands.</source>
        <translation>1 つの結果に含められるコマンドは %1 個までです。</translation>
    </message>
    <message>
        <source>%1 over %2, %3 times and then %4</source>
        <translation>%1 (ワークサイズ %2) は計時時に %3 回、カウント時に %4 回</translation>
    </message>
    <message>
        <source>The timed and the counted run launched differently: %1. Rates take the average of the counted launches, and hold only if the timed ones did the same work.</source>
        <translation>計時用の実行とカウント用の実行で、起動が異なりました: %1。速度はカウントした起動の平均から求めるため、計時した起動が同じ処理をした場合にのみ有効です。</translation>
    </message>
    <message>
        <source>There is no result at &apos;%1&apos;: no such file or folder.</source>
        <translation>&apos;%1&apos; に結果がありません: そのようなファイルやフォルダーはありません。</translation>
    </message>
    <message>
        <source>There is nothing to finalise: &apos;%1&apos; holds no raw stream.</source>
        <translation>ファイナライズするものがありません: &apos;%1&apos; に生ストリームがありません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds the streams of several runs. Give each a result folder of its own.</source>
        <translation>&apos;%1&apos; には複数の実行のストリームが含まれています。実行ごとに別の結果フォルダーを使ってください。</translation>
    </message>
    <message>
        <source>%1 The recording is kept in &apos;%2&apos;; finalise it again with &apos;queuescope-cl -finalize&apos;.</source>
        <translation>%1 記録は &apos;%2&apos; に残っています。&apos;queuescope-cl -finalize&apos; でもう一度ファイナライズしてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is still being recorded or finalised. Wait for that to end.</source>
        <translation>&apos;%1&apos; はまだ記録中またはファイナライズ中です。終わるまでお待ちください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a raw stream of Queuescope.</source>
        <translation>&apos;%1&apos; は Queuescope の生ストリームではありません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was recorded by a newer Queuescope. Update Queuescope to read it.</source>
        <translation>&apos;%1&apos; は新しいバージョンの Queuescope で記録されています。読み込むには Queuescope を更新してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is truncated: it ends before the program was started.</source>
        <translation>&apos;%1&apos; は途中で切れています: プログラムの起動前で終わっています。</translation>
    </message>
    <message>
        <source>The recording was cut short.</source>
        <translation>記録が途中で切れています。</translation>
    </message>
    <message>
        <source>This result holds %1 of the job&apos;s %2 ranks. The others did not record into this folder. Its raw streams are kept, so that it can be finalised again with theirs.</source>
        <translation>この結果には、ジョブの %2 個のランクのうち %1 個が含まれています。他のランクはこのフォルダーに記録していません。それらと合わせて再度ファイナライズできるよう、生ストリームは残してあります。</translation>
    </message>
    <message>
        <source>%1 bytes of the raw stream &apos;%2&apos; are damaged and were left out. The stream has been kept.</source>
        <translation>生ストリーム &apos;%2&apos; のうち %1 バイトが破損していたため、除外しました。ストリームは残してあります。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Unknown %1 &apos;%2&apos;: there is none to choose from.</source>
        <translation>%1 &apos;%2&apos; は不明です。選択できるものはありません。</translation>
    </message>
    <message>
        <source>Unknown %1 &apos;%2&apos;. Did you mean &apos;%3&apos;?</source>
        <translation>%1 &apos;%2&apos; は不明です。&apos;%3&apos; の間違いではありませんか?</translation>
    </message>
    <message>
        <source>A %1 quote is not closed in: %2</source>
        <translation>引用符 %1 が閉じられていません: %2</translation>
    </message>
    <message>
        <source>A block of events is larger than %1 MiB.</source>
        <translation>イベントのブロックが %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>Cannot compress events: %1.</source>
        <translation>イベントを圧縮できません: %1。</translation>
    </message>
    <message>
        <source>The result &apos;%1&apos; is truncated or damaged: %2.</source>
        <translation>結果 &apos;%1&apos; は途中で切れているか、破損しています: %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a Queuescope result.</source>
        <translation>&apos;%1&apos; は Queuescope の結果ではありません。</translation>
    </message>
    <message>
        <source>a block of events is damaged</source>
        <translation>イベントのブロックが破損しています</translation>
    </message>
    <message>
        <source>The result is damaged: it refers to something that it does not hold.</source>
        <translation>結果が破損しています: 含まれていないものを参照しています。</translation>
    </message>
    <message>
        <source>The result &apos;%1&apos; is not finalised yet. Run &apos;queuescope-cl -finalize -r&apos; on it.</source>
        <translation>結果 &apos;%1&apos; はまだファイナライズされていません。この結果に対して &apos;queuescope-cl -finalize -r&apos; を実行してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a Queuescope result: it holds no %2.</source>
        <translation>&apos;%1&apos; は Queuescope の結果ではありません: %2 がありません。</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was saved by a newer Queuescope: it has format %2, and this version reads up to %3. Update Queuescope to open it.</source>
        <translation>&apos;%1&apos; は新しいバージョンの Queuescope で保存されています。形式は %2 ですが、このバージョンで読めるのは %3 までです。開くには Queuescope を更新してください。</translation>
    </message>
    <message>
        <source>its end is missing</source>
        <translation>末尾が欠けています</translation>
    </message>
    <message>
        <source>the table &apos;%1&apos; has more than %2 rows</source>
        <translation>テーブル &apos;%1&apos; の行数が %2 を超えています</translation>
    </message>
    <message>
        <source>rows of the table &apos;%1&apos; are missing</source>
        <translation>テーブル &apos;%1&apos; の行が欠けています</translation>
    </message>
    <message>
        <source>the table &apos;%1&apos; refers to rows that are missing</source>
        <translation>テーブル &apos;%1&apos; が存在しない行を参照しています</translation>
    </message>
    <message>
        <source>the table &apos;%1&apos; holds impossible values</source>
        <translation>テーブル &apos;%1&apos; にありえない値が含まれています</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has changed since the run, so its functions have no names.</source>
        <translation>&apos;%1&apos; は実行後に変更されたため、関数名を表示できません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not found, so its functions have no names.</source>
        <translation>&apos;%1&apos; が見つからないため、関数名を表示できません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is too large to show: the limit is 16 MiB.</source>
        <translation>&apos;%1&apos; は大きすぎて表示できません。上限は 16 MiB です。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was saved after the run, so its lines may have moved.</source>
        <translation>&apos;%1&apos; は実行後に保存されたため、行がずれている可能性があります。</translation>
    </message>
    <message>
        <source>The source file was not found at &apos;%1&apos;.</source>
        <translation>ソースファイルが &apos;%1&apos; に見つかりません。</translation>
    </message>
    <message>
        <source>Nor is it in: %1</source>
        <translation>次の場所にもありません: %1</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>インポート済み</translation>
    </message>
    <message>
        <source>Recording cut short</source>
        <translation>記録が途中で終了</translation>
    </message>
    <message>
        <source>%1 lost records</source>
        <translation>失われたレコード %1 件</translation>
    </message>
    <message>
        <source>%1, hosts ±%2</source>
        <translation>%1、ホスト間 ±%2</translation>
    </message>
    <message>
        <source>%1, clock ±%2</source>
        <translation>%1、クロック ±%2</translation>
    </message>
    <message>
        <source>Filter:</source>
        <translation>フィルター:</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Remove from the filter: %1</source>
        <translation>フィルターから削除: %1</translation>
    </message>
    <message>
        <source>Cancelled. Narrow the filter to try again.</source>
        <translation>キャンセルしました。再試行するには、さらに絞り込んでください。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>&amp;Filter to This</source>
        <translation>これで絞り込む(&amp;F)</translation>
    </message>
    <message>
        <source>Show on &amp;Timeline</source>
        <translation>タイムラインに表示(&amp;T)</translation>
    </message>
    <message>
        <source>Open &amp;Source</source>
        <translation>ソースを開く(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Copy Rows</source>
        <translation>行をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;ort by %1</source>
        <translation>%1 で並べ替え(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Group by</source>
        <translation>グループ化(&amp;G)</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>グループ化</translation>
    </message>
    <message>
        <source>No row&apos;s name contains &apos;%1&apos;.</source>
        <translation>名前に &apos;%1&apos; を含む行はありません。</translation>
    </message>
    <message>
        <source>Nothing passes the filter.</source>
        <translation>フィルターに一致するものはありません。</translation>
    </message>
    <message>
        <source>The first %1 rows, of %2 in all. Narrow the filter, or export, to see others.</source>
        <translation>全 %2 行のうち先頭の %1 行です。他の行を見るには、さらに絞り込むかエクスポートしてください。</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>行数: %1</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 時間</translation>
    </message>
    <message>
        <source>Device time, under the stacks that enqueued it</source>
        <translation>デバイス時間 (エンキュー元のスタック別)</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Total, %1</source>
        <translation>合計 %1</translation>
    </message>
    <message>
        <source>%1
%2 (%3), of which %4 in its own code
Click to zoom; double-click for the source.</source>
        <translation>%1
%2 (%3)、うち自身のコードで %4
クリックでズーム、ダブルクリックでソースを表示します。</translation>
    </message>
    <message>
        <source>Device Time:Total</source>
        <translation>デバイス時間:合計</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>呼び出しツリー</translation>
    </message>
    <message>
        <source>%1 GFLOPS</source>
        <translation>%1 GFLOPS</translation>
    </message>
    <message>
        <source>Its nearest roof, %1, would allow %2 times its speed.</source>
        <translation>最も近いルーフ (%1) では、%2 倍の速度が可能です。</translation>
    </message>
    <message>
        <source>%1× to %2</source>
        <translation>%2 まで %1×</translation>
    </message>
    <message>
        <source>No kernel passes the filter.</source>
        <translation>フィルターに一致するカーネルはありません。</translation>
    </message>
    <message>
        <source>These kernels were timed with their counters, which gives no rates. Collect with the analysis type roofline.</source>
        <translation>これらのカーネルはカウンター付きで計時されたため、速度を求められません。解析タイプ roofline で収集してください。</translation>
    </message>
    <message>
        <source>A dot&apos;s size is its time. Click one for its source.</source>
        <translation>点の大きさは時間を表します。クリックするとソースを表示します。</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>アセンブリ</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>never</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>Built for %1 at %2.</source>
        <translation>%2 に %1 向けにビルドされました。</translation>
    </message>
    <message>
        <source>Failed to build for %1 at %2.</source>
        <translation>%2 に %1 向けのビルドに失敗しました。</translation>
    </message>
    <message>
        <source>No options.</source>
        <translation>オプションはありません。</translation>
    </message>
    <message>
        <source>Options: %1</source>
        <translation>オプション: %1</translation>
    </message>
    <message>
        <source>The build log is empty.</source>
        <translation>ビルドログは空です。</translation>
    </message>
    <message>
        <source>Previous Hot Line</source>
        <translation>前の高負荷行</translation>
    </message>
    <message>
        <source>Next Hot Line</source>
        <translation>次の高負荷行</translation>
    </message>
    <message>
        <source>All Counts</source>
        <translation>全カウント</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>ソースファイル</translation>
    </message>
    <message>
        <source>Build options and log</source>
        <translation>ビルドオプションとログ</translation>
    </message>
    <message>
        <source>The result holds no device program, and no sampled code with line information.</source>
        <translation>この結果には、デバイスプログラムも、行情報付きのサンプリングされたコードも含まれていません。</translation>
    </message>
    <message>
        <source>%1 of the time in %2 has no line.</source>
        <translation>%2 の時間のうち %1 には行情報がありません。</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 を探す</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Double-click a row to open it.</source>
        <translation>行をダブルクリックすると開きます。</translation>
    </message>
    <message>
        <source>Zoom in to see causes: there are too many events here to work them out at once.</source>
        <translation>原因を見るには拡大してください。ここはイベントが多すぎて、一度に解析できません。</translation>
    </message>
    <message>
        <source>Idle for %1
%2, for %3 of it
%4</source>
        <translation>アイドル %1
%2 (うち %3)
%4</translation>
    </message>
    <message>
        <source>%1, for %2
Commands on the critical path are underlined in their queues.</source>
        <translation>%1 (%2)
クリティカルパス上のコマンドは、キュー内で下線付きで表示されます。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Filter to This Range</source>
        <translation>この範囲で絞り込む</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>アップロード</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Copy or fill</source>
        <translation>コピーまたはフィル</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>プリエンプト中</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>マウスとキー</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>Details and arrows</source>
        <translation>詳細と矢印</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>Wheel, W, S</source>
        <translation>ホイール、W、S</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>A, D</source>
        <translation>A、D</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>左右に移動</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>選択範囲にズーム</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>実行全体</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Step through events</source>
        <translation>イベントを順に移動</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Filter, pin, move</source>
        <translation>絞り込み、固定、移動</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未測定</translation>
    </message>
    <message>
        <source>%1, peak %2</source>
        <translation>%1、ピーク %2</translation>
    </message>
    <message>
        <source>Source: %1. %2</source>
        <translation>ソース: %1。%2</translation>
    </message>
    <message>
        <source>approximate</source>
        <translation>近似</translation>
    </message>
    <message>
        <source>out of order</source>
        <translation>アウトオブオーダー</translation>
    </message>
    <message>
        <source>in order</source>
        <translation>インオーダー</translation>
    </message>
    <message>
        <source>pid %1, %2</source>
        <translation>pid %1、%2</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>クリティカルパス</translation>
    </message>
    <message>
        <source>%1 CPUs</source>
        <translation>CPU %1 個</translation>
    </message>
    <message>
        <source>CPU use</source>
        <translation>CPU 使用率</translation>
    </message>
    <message>
        <source>Filter to %1</source>
        <translation>%1 で絞り込む</translation>
    </message>
    <message>
        <source>Filter to the Selected &amp;Range</source>
        <translation>選択範囲で絞り込む(&amp;R)</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>固定を解除(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pin to the Top</source>
        <translation>上部に固定(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Expand</source>
        <translation>展開(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Collapse</source>
        <translation>折りたたむ(&amp;C)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>The share of all CPUs that the program&apos;s threads ran on, from the scheduler.</source>
        <translation>全 CPU のうち、プログラムのスレッドが使った割合です。スケジューラーから得た値です。</translation>
    </message>
    <message>
        <source>When a kernel or transfer ran on this device, from the times of its commands.</source>
        <translation>このデバイスでカーネルまたは転送が実行された時間です。コマンドの時間情報から求めています。</translation>
    </message>
    <message>
        <source>Whole run, %1</source>
        <translation>実行全体 %1</translation>
    </message>
    <message>
        <source>Showing %1</source>
        <translation>%1 を表示中</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>マーク %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>Billions of floating-point operations in each second that it ran.</source>
        <translation>実行時間 1 秒あたりの浮動小数点演算数 (10 億回単位) です。</translation>
    </message>
    <message>
        <source>Its global bytes over the time that it ran.</source>
        <translation>グローバルメモリのバイト数を実行時間で割った値です。</translation>
    </message>
    <message>
        <source>Its number, in the order in which programs were made.</source>
        <translation>プログラムが作成された順の番号です。</translation>
    </message>
    <message>
        <source>Not recorded in B</source>
        <translation>B では未記録</translation>
    </message>
    <message>
        <source>Not recorded in A</source>
        <translation>A では未記録</translation>
    </message>
    <message>
        <source>One of the runs did not record its time.</source>
        <translation>一方の実行ではこの時間が記録されていません。</translation>
    </message>
    <message>
        <source>%1 %2 has no times in the second result.</source>
        <translation>%1 %2 は、2 つ目の結果に時間がありません。</translation>
    </message>
    <message>
        <source>The most that a benchmark reached on this device.</source>
        <translation>このデバイスでベンチマークが達した最大値です。</translation>
    </message>
    <message>
        <source>On %1, the commands that pass the filter ran for %2, which is %3 of the elapsed %4.</source>
        <translation>%1 で、フィルターに合うコマンドの実行時間は %2 で、経過時間 %4 の %3 です。</translation>
    </message>
    <message>
        <source>This trace is an export of Queuescope. Open the result that it was made from, which holds more.</source>
        <translation>このトレースは Queuescope のエクスポートです。より多くの情報を持つ、元の結果を開いてください。</translation>
    </message>
    <message>
        <source>The trace has no device commands as the Intercept Layer (-cdt) or unitrace (--chrome-kernel-logging) write them, so all its events are shown as calls.</source>
        <translation>このトレースには Intercept Layer (-cdt) や unitrace (--chrome-kernel-logging) が書く形式のデバイスコマンドがないため、すべてのイベントを呼び出しとして表示します。</translation>
    </message>
    <message>
        <source>a part of it is overwritten with zeros</source>
        <translation>一部がゼロで上書きされています</translation>
    </message>
    <message>
        <source>Compare with this result. Several show how runs vary.</source>
        <translation>この結果と比較します。複数指定すると実行ごとのばらつきが分かります。</translation>
    </message>
    <message>
        <source>Exit with 3 if the new result is slower by more than this.</source>
        <translation>新しい結果がこの割合を超えて遅い場合、3 で終了します。</translation>
    </message>
    <message>
        <source>Only two results can be compared with -r. Name more with -baseline.</source>
        <translation>-r で比較できる結果は 2 つまでです。それ以上は -baseline で指定してください。</translation>
    </message>
    <message>
        <source>With -baseline, -r names only the new result.</source>
        <translation>-baseline を使う場合、-r には新しい結果だけを指定します。</translation>
    </message>
    <message>
        <source>-fail-on-regression needs two results: -baseline OLD -r NEW.</source>
        <translation>-fail-on-regression には結果が 2 つ必要です: -baseline OLD -r NEW。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is both a baseline and the new result.</source>
        <translation>&apos;%1&apos; がベースラインと新しい結果の両方に指定されています。</translation>
    </message>
    <message>
        <source>Seconds until a silent counted run is ended (0: automatic)</source>
        <translation>応答のないカウント実行を終了するまでの秒数 (0: 自動)</translation>
    </message>
    <message>
        <source>The saving leaves out the %1 of those that also copied data in.</source>
        <translation>この短縮見込みには、データのコピーも行った呼び出しの %1 を含みません。</translation>
    </message>
    <message>
        <source>Outliers differ</source>
        <translation>外れ値が異なる</translation>
    </message>
    <message>
        <source>Of the total, with the fastest and slowest fifth counted as average, unless those reverse or rule it.</source>
        <translation>合計の変化率です。最も速い 5 分の 1 と最も遅い 5 分の 1 は、変化を逆転または支配する場合を除き、平均値として扱います。</translation>
    </message>
    <message>
        <source>The change that the scatter of the instances or baselines could make by chance.</source>
        <translation>インスタンスまたはベースラインのばらつきによって偶然生じうる変化です。</translation>
    </message>
    <message>
        <source>Commands Timed Only as a Batch</source>
        <translation>バッチ単位でのみ計測されたコマンド</translation>
    </message>
    <message>
        <source>Buffer creation</source>
        <translation>バッファー作成</translation>
    </message>
    <message>
        <source>Batched</source>
        <translation>バッチ</translation>
    </message>
    <message>
        <source>The runtime gave one time for a whole batch of different commands.</source>
        <translation>ランタイムが、異なるコマンドのバッチ全体に 1 つの時間を返しました。</translation>
    </message>
    <message>
        <source>Approximate times are not the device&apos;s own. The host observed them, or they were worked out from the times of neighbours, so they include the delay of starting and of reporting the end.</source>
        <translation>近似の時間はデバイス自身のものではありません。ホストが観測したか、前後のコマンドの時間から求めたもので、開始時と終了通知時の遅延を含みます。</translation>
    </message>
    <message>
        <source>Its times are approximate.</source>
        <translation>時間は近似です。</translation>
    </message>
    <message>
        <source>Why counts or times are missing or approximate.</source>
        <translation>カウントや時間が欠けている、または近似である理由です。</translation>
    </message>
    <message>
        <source>Stack Copied</source>
        <translation>コピーされるスタック</translation>
    </message>
    <message>
        <source>By each sample, at most. If it is below 32 KiB, raise &apos;ulimit -l&apos;.</source>
        <translation>サンプルごとの最大量です。32 KiB 未満の場合は&apos;ulimit -l&apos; を引き上げてください。</translation>
    </message>
    <message>
        <source>What the kernel&apos;s program was built with. Other options make another kernel.</source>
        <translation>カーネルのプログラムのビルドに使われたオプションです。オプションが異なれば別のカーネルになります。</translation>
    </message>
    <message>
        <source>It was built without options.</source>
        <translation>オプションなしでビルドされました。</translation>
    </message>
    <message>
        <source>It has no known program.</source>
        <translation>プログラムが不明です。</translation>
    </message>
    <message>
        <source>The runtime of %1 has no timer. Its commands have approximate times, as the host observed them.</source>
        <translation>%1 のランタイムにはタイマーがありません。コマンドの時間はホストが観測した近似値です。</translation>
    </message>
    <message>
        <source>The runtime of %1 gave whole batches of commands one time. Launches of one kernel share it evenly and are marked as approximate; mixed batches have no times. On clvk, set CLVK_QUEUE_PROFILING_USE_TIMESTAMP_QUERIES=1.</source>
        <translation>%1 のランタイムは、コマンドのバッチ全体に 1 つの時間を返しました。同じカーネルの起動はその時間を均等に分け、近似として示します。混在したバッチには時間がありません。clvk では CLVK_QUEUE_PROFILING_USE_TIMESTAMP_QUERIES=1 を設定してください。</translation>
    </message>
    <message>
        <source>The runtime of %1 times only the end of a command buffer. Their times are approximate, and run from when each could start.</source>
        <translation>%1 のランタイムはコマンドバッファーの終了だけを計測します。その時間は近似で、それぞれが開始可能になった時点から数えます。</translation>
    </message>
    <message>
        <source>Totals leave out kernel launches without times: %1, most of them of %2. %3</source>
        <translation>合計には、時間のないカーネル起動が含まれていません: %1 件、その多くは %2 です。%3</translation>
    </message>
    <message>
        <source>The program has a queue on the device. A kernel&apos;s time includes the kernels that it enqueued there, which have no rows of their own.</source>
        <translation>プログラムはデバイス上のキューを使っています。カーネルの時間には、そこにエンキューしたカーネルの時間が含まれ、それらに個別の行はありません。</translation>
    </message>
    <message>
        <source>The program found an OpenCL platform, but no device of the type that it asked for. &apos;clinfo&apos; lists the devices and their types.</source>
        <translation>プログラムは OpenCL プラットフォームを見つけましたが、要求した種類のデバイスがありません。&apos;clinfo&apos; でデバイスとその種類を確認できます。</translation>
    </message>
    <message>
        <source>No OpenCL calls were recorded, nor any to Level Zero. Either the program made none (CUDA and HIP are not traced), or it made them in a process that was not followed: one started with a cleared environment, in a container, or under -no-follow-child. Or its OpenCL loader takes no layers, and is linked statically or opened with RTLD_DEEPBIND.</source>
        <translation>OpenCL の呼び出しも Level Zero の呼び出しも記録されていません。プログラムが呼び出さなかったか (CUDA と HIP はトレースされません)、追跡されないプロセスで呼び出した可能性があります。環境変数を消去して起動したプロセス、コンテナー内のプロセス、-no-follow-child 指定時の子プロセスは追跡されません。あるいは、OpenCL ローダーがレイヤーに対応しておらず、静的にリンクされているか RTLD_DEEPBIND で開かれています。</translation>
    </message>
    <message>
        <source>This rests on approximate times.</source>
        <translation>これは近似の時間に基づいています。</translation>
    </message>
    <message>
        <source>Much of the work has no usable times: %1 of %2 kernels and transfers. So nothing is said about what bounds the run, and advice covers only the host&apos;s calls.</source>
        <translation>処理の多くに使える時間がありません: %2 件のカーネルと転送のうち %1 件です。そのため実行の律速要因は示さず、アドバイスはホストの呼び出しだけを対象とします。</translation>
    </message>
    <message>
        <source>The source or the build options of %1 differ between the timed and the counted run. The counts are of the counted run&apos;s text, and rates hold only if both did the same work.</source>
        <translation>%1 のソースまたはビルドオプションが、計測実行とカウント実行とで異なります。カウントはカウント実行のテキストのもので、レートは両方が同じ処理をした場合にのみ正しい値です。</translation>
    </message>
    <message>
        <source>The OpenCL calls of %1 were not traced. It opened the driver &apos;%2&apos; by itself, or through a built-in loader that takes no layers. Link it to the shared libOpenCL.so, or to a static loader that has layers.</source>
        <translation>%1 の OpenCL 呼び出しはトレースされませんでした。ドライバー&apos;%2&apos; を自分で、またはレイヤーに対応しない組み込みローダーを通して開いています。共有の libOpenCL.so か、レイヤーに対応した静的ローダーにリンクしてください。</translation>
    </message>
    <message>
        <source>The OpenCL calls of %1 were not traced. &apos;%2&apos; is loaded ahead of the collector and takes the loader&apos;s place. Choose that runtime with OCL_ICD_VENDORS instead of preloading it.</source>
        <translation>%1 の OpenCL 呼び出しはトレースされませんでした。&apos;%2&apos; がコレクターより先にロードされ、ローダーの代わりになっています。プリロードせず、OCL_ICD_VENDORS でそのランタイムを選んでください。</translation>
    </message>
    <message>
        <source>A result cannot be kept under &apos;%1&apos;, as that name is not UTF-8. Rename the folder, or give -r an absolute path elsewhere.</source>
        <translation>&apos;%1&apos; は名前が UTF-8 ではないため、その下に結果を保存できません。フォルダーの名前を変えるか、-r に別の場所の絶対パスを指定してください。</translation>
    </message>
    <message>
        <source>The program of &apos;%1&apos; failed, so it may have done less work.</source>
        <translation>&apos;%1&apos; のプログラムは失敗したため、処理量が少なかった可能性があります。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has approximate times.</source>
        <translation>&apos;%1&apos; の時間は近似値です。</translation>
    </message>
    <message>
        <source>The runs used different devices: %1, and then %2.</source>
        <translation>実行ごとに使用したデバイスが異なります: %1、その後 %2。</translation>
    </message>
    <message>
        <source>The new run failed, and the baseline did not.</source>
        <translation>新しい実行は失敗しましたが、ベースラインは失敗していません。</translation>
    </message>
    <message>
        <source>Only one of the results has kernels, so no regression could be found.</source>
        <translation>一方の結果にしかカーネルがないため、性能低下を検出できませんでした。</translation>
    </message>
    <message>
        <source>Launches of %1 have no counts: %2.</source>
        <translation>%1 の起動にはカウントがありません: %2。</translation>
    </message>
    <message>
        <source>Level Zero: time commands without a cache flush (untested)</source>
        <translation>Level Zero: キャッシュをフラッシュせずにコマンドを計測 (未検証)</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>レジスター数</translation>
    </message>
    <message>
        <source>That each hardware thread is given, as the runtime states it.</source>
        <translation>ハードウェアスレッドごとの数 (ランタイムの申告値)。</translation>
    </message>
    <message>
        <source>Spill Memory</source>
        <translation>スピルメモリ</translation>
    </message>
    <message>
        <source>What did not fit into a hardware thread&apos;s registers, as the runtime states it.</source>
        <translation>ハードウェアスレッドのレジスターに収まらなかった量 (ランタイムの申告値)。</translation>
    </message>
    <message>
        <source>The launcher does not say how many ranks there are, so the raw streams are kept. Once the job has ended, &apos;queuescope-cl -finalize&apos; removes them.</source>
        <translation>ランチャーがランク数を通知しないため、生ストリームを残します。ジョブの終了後に &apos;queuescope-cl -finalize&apos; を実行すると削除されます。</translation>
    </message>
    <message>
        <source>The agent died before it could start the program.</source>
        <translation>プログラムを起動する前にエージェントが異常終了しました。</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>%1 %2 on %3 runs without being recorded, so that the job can go on.</source>
        <translation>%1 ジョブを続行できるよう、%3 上の%2 は記録なしで実行されます。</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>少なくとも %1</translation>
    </message>
    <message>
        <source>Intel metric group</source>
        <translation>Intel メトリックグループ</translation>
    </message>
    <message>
        <source>The knob gpu-metric-group needs a gpu-counters-mode other than none.</source>
        <translation>設定 gpu-metric-group には、none 以外の gpu-counters-mode が必要です。</translation>
    </message>
    <message>
        <source>Chosen by the counters&apos; preset</source>
        <translation>カウンターのプリセットで選択</translation>
    </message>
    <message>
        <source>L3 Read Bandwidth</source>
        <translation>L3 読み取り帯域幅</translation>
    </message>
    <message>
        <source>Reads from the L3 cache.</source>
        <translation>L3 キャッシュからの読み取りです。</translation>
    </message>
    <message>
        <source>L3 Write Bandwidth</source>
        <translation>L3 書き込み帯域幅</translation>
    </message>
    <message>
        <source>Writes to the L3 cache.</source>
        <translation>L3 キャッシュへの書き込みです。</translation>
    </message>
    <message>
        <source>SLM Bank Conflicts</source>
        <translation>SLM バンク競合</translation>
    </message>
    <message>
        <source>Accesses to shared local memory that collided in a bank.</source>
        <translation>バンクで競合した共有ローカルメモリへのアクセスです。</translation>
    </message>
    <message>
        <source>Send Instructions</source>
        <translation>送信命令</translation>
    </message>
    <message>
        <source>Instructions that sent a request to memory or another shared unit.</source>
        <translation>メモリやその他の共有ユニットに要求を送った命令です。</translation>
    </message>
    <message>
        <source>Stalled on Scoreboard</source>
        <translation>スコアボード待ち</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that waited for a result, usually of a load from memory.</source>
        <translation>結果 (主にメモリからのロード) を待っていたスレッドを持つ、ストール中の実行ユニットです。</translation>
    </message>
    <message>
        <source>Stalled on Send</source>
        <translation>送信待ち</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that waited to send a request to memory or another shared unit.</source>
        <translation>メモリやその他の共有ユニットへの要求の送信を待っていたスレッドを持つ、ストール中の実行ユニットです。</translation>
    </message>
    <message>
        <source>Stalled on ALU</source>
        <translation>ALU 待ち</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that waited for the result of arithmetic.</source>
        <translation>演算の結果を待っていたスレッドを持つ、ストール中の実行ユニットです。</translation>
    </message>
    <message>
        <source>Stalled on Pipe</source>
        <translation>パイプ待ち</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that was ready, but met a register conflict or a held pipe.</source>
        <translation>実行可能でもレジスター競合やパイプの占有に阻まれたスレッドを持つ、ストール中の実行ユニットです。</translation>
    </message>
    <message>
        <source>Stalled on Barrier</source>
        <translation>バリア待ち</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that waited at a barrier.</source>
        <translation>バリアで待っていたスレッドを持つ、ストール中の実行ユニットです。</translation>
    </message>
    <message>
        <source>Stalled on Branch</source>
        <translation>分岐待ち</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that waited for a branch.</source>
        <translation>分岐を待っていたスレッドを持つ、ストール中の実行ユニットです。</translation>
    </message>
    <message>
        <source>Stalled on Instruction Fetch</source>
        <translation>命令フェッチ待ち</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that waited for its next instruction.</source>
        <translation>次の命令を待っていたスレッドを持つ、ストール中の実行ユニットです。</translation>
    </message>
    <message>
        <source>Stalled on Other</source>
        <translation>その他の待ち</translation>
    </message>
    <message>
        <source>Stalled execution units with a thread that waited for something else, such as a flag.</source>
        <translation>フラグなど、その他のものを待っていたスレッドを持つ、ストール中の実行ユニットです。</translation>
    </message>
    <message>
        <source>Stall reasons</source>
        <translation>ストールの理由</translation>
    </message>
    <message>
        <source>The clock of &apos;%1&apos; could not be aligned with that of &apos;%2&apos;, as their ranks ran together too briefly or not at all. They are placed by the time of day, and may be seconds off.</source>
        <translation>ランクが同時に実行された時間が短すぎるか、まったくなかったため、&apos;%1&apos; のクロックを &apos;%2&apos; のクロックに合わせられませんでした。時刻に基づいて配置しており、数秒ずれている可能性があります。</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>まだ何も記録されていません。</translation>
    </message>
    <message>
        <source>This result holds %1 of the job&apos;s %2 ranks. The others made no traced calls, or ran on other hosts. To record those too, let the launcher start queuescope-cl.</source>
        <translation>この結果には、ジョブの %2 個のランクのうち %1 個が含まれています。残りはトレース対象の呼び出しを行わなかったか、別のホストで実行されました。それらも記録するには、ランチャーから queuescope-cl を起動してください。</translation>
    </message>
    <message>
        <source>Some commands on %1 were timed by barriers before and after them, as their events were used again too early or are of an unknown kind. Their times include the launch, and are marked as approximate.</source>
        <translation>%1 の一部のコマンドは、イベントの再利用が早すぎたか種類が不明だったため、前後のバリアで計測されました。これらの時間には起動時間が含まれ、概算と表示されます。</translation>
    </message>
    <message>
        <source>This result has nothing for this report.</source>
        <translation>この結果には、このレポートに表示する内容がありません。</translation>
    </message>
    <message>
        <source>For what-if: multiply the time of a kernel, a function or a category.</source>
        <translation>what-if 用: カーネル、関数、またはカテゴリーの時間に係数を掛けます。</translation>
    </message>
    <message>
        <source>-scale works only with -report what-if.</source>
        <translation>-scale は -report what-if でのみ使えます。</translation>
    </message>
    <message>
        <source>Record the call site of each command and wait</source>
        <translation>各コマンドと待機の呼び出し元を記録する</translation>
    </message>
    <message>
        <source>There are too many events to diagnose at once. The advice, with its savings, is of the %1 from %2, which is %3 of the time. Filter to look at another part.</source>
        <translation>イベントが多すぎて一度に診断できません。アドバイスとその短縮時間は、%2 からの %1 (全体の %3) についてのものです。他の部分を見るにはフィルターを使ってください。</translation>
    </message>
    <message>
        <source>There is no estimate.</source>
        <translation>見積もりはありません。</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>%1 を参照してください。</translation>
    </message>
    <message>
        <source>To save about %1: %2</source>
        <translation>約 %1 短縮するには: %2</translation>
    </message>
    <message>
        <source>All kernels ran on the CPU device %1, for %2.</source>
        <translation>すべてのカーネルが CPU デバイス %1 で %2 実行されました。</translation>
    </message>
    <message>
        <source>Search all platforms for a GPU, instead of taking the first device.</source>
        <translation>最初のデバイスを使うのではなく、すべてのプラットフォームから GPU を探してください。</translation>
    </message>
    <message>
        <source>The program could also see %1.</source>
        <translation>プログラムからは %1 も見えていました。</translation>
    </message>
    <message>
        <source>The machine has a GPU, whose kernel driver is %1.</source>
        <translation>このマシンには GPU があります (カーネルドライバーは %1)。</translation>
    </message>
    <message>
        <source>If clinfo lists none, install the GPU&apos;s OpenCL runtime.</source>
        <translation>clinfo に表示されない場合は、GPU の OpenCL ランタイムをインストールしてください。</translation>
    </message>
    <message>
        <source>CPU device while a GPU is there</source>
        <translation>GPU があるのに CPU デバイスを使用</translation>
    </message>
    <message>
        <source>Element-wise kernels could be fused</source>
        <translation>要素ごとのカーネルを融合可能</translation>
    </message>
    <message>
        <source>%1 launches form %2 chains of element-wise kernels that share their data, such as %3.</source>
        <translation>%1 回の起動が、データを共有する要素ごとのカーネルの連鎖を %2 個作っています (例: %3)。</translation>
    </message>
    <message>
        <source>Write each chain as one kernel, so that it is launched once and reads its data once.</source>
        <translation>各連鎖を 1 つのカーネルにまとめ、起動もデータの読み込みも 1 回にしてください。</translation>
    </message>
    <message>
        <source>Host work leaves the device idle</source>
        <translation>ホストの処理中にデバイスがアイドル</translation>
    </message>
    <message>
        <source>The run waited %1 for the host in %2.</source>
        <translation>実行は %2 でホストを %1 待ちました。</translation>
    </message>
    <message>
        <source>Make that work faster, move it into a kernel, or let it run while the device computes.</source>
        <translation>その処理を高速化するか、カーネルに移すか、デバイスの計算中に実行してください。</translation>
    </message>
    <message>
        <source>Slow imports</source>
        <translation>インポートが遅い</translation>
    </message>
    <message>
        <source>Import only what this run needs, or do more work in each run. python -X importtime lists the time of each module.</source>
        <translation>この実行に必要なものだけをインポートするか、1 回の実行でより多く処理してください。python -X importtime で各モジュールの時間が分かります。</translation>
    </message>
    <message>
        <source>A library falls back to the CPU</source>
        <translation>ライブラリーが CPU にフォールバック</translation>
    </message>
    <message>
        <source>That call fetches its data from the device, and launches no kernel.</source>
        <translation>この呼び出しはデバイスからデータを取得しますが、カーネルを起動しません。</translation>
    </message>
    <message>
        <source>Use a function or a data type for which the library has a kernel, or give this step less data.</source>
        <translation>ライブラリーにカーネルがある関数やデータ型を使うか、このステップのデータを減らしてください。</translation>
    </message>
    <message>
        <source>The estimate is for halving that time.</source>
        <translation>見積もりは、この時間を半分にした場合のものです。</translation>
    </message>
    <message>
        <source>It has %1 of the samples in %2.</source>
        <translation>%2 のサンプルの %1 を占めます。</translation>
    </message>
    <message>
        <source>This line accounts for %1 in %2.</source>
        <translation>この行は %2 の %1 を占めます。</translation>
    </message>
    <message>
        <source>This line launches %1.</source>
        <translation>この行が %1 を起動します。</translation>
    </message>
    <message>
        <source>Compiling took %1, of which %2 went into %3.</source>
        <translation>コンパイルに %1 かかり、そのうち %2 は %3 でした。</translation>
    </message>
    <message>
        <source>%1 builds were too slow to have come from a cache.</source>
        <translation>%1 回のビルドは、キャッシュからとは思えないほど時間がかかりました。</translation>
    </message>
    <message>
        <source>Set SYCL_CACHE_PERSISTENT=1, or compile the kernels ahead of time with -fsycl-targets.</source>
        <translation>SYCL_CACHE_PERSISTENT=1 を設定するか、-fsycl-targets でカーネルを事前にコンパイルしてください。</translation>
    </message>
    <message>
        <source>Keep the runtime&apos;s kernel cache from run to run. If a second run compiles too, then the cache is off, or the source or options change each time: keep them constant, or save the binaries and load those.</source>
        <translation>ランタイムのカーネルキャッシュを実行間で保持してください。2 回目もコンパイルされる場合は、キャッシュが無効か、ソースやオプションが毎回変わっています。それらを一定にするか、バイナリーを保存して読み込んでください。</translation>
    </message>
    <message>
        <source>Long compiling</source>
        <translation>長いコンパイル</translation>
    </message>
    <message>
        <source>See what the thread waits for there, such as a file, a lock or a sleep, and whether the device could work meanwhile.</source>
        <translation>スレッドがそこで何 (ファイル、ロック、スリープなど) を待っているか、その間にデバイスが動けるかを確認してください。</translation>
    </message>
    <message>
        <source>Run it again on a quiet machine, or with no more threads than cores.</source>
        <translation>負荷の低いマシンで、またはスレッド数をコア数以下にして再実行してください。</translation>
    </message>
    <message>
        <source>Next to look at</source>
        <translation>次に見るべき点</translation>
    </message>
    <message>
        <source>%1: %2 (%3).</source>
        <translation>%1: %2 (%3)。</translation>
    </message>
    <message>
        <source>Transfers from pageable memory</source>
        <translation>ページング可能メモリーからの転送</translation>
    </message>
    <message>
        <source>%1 transfers moved %2 to or from ordinary memory, at %3.</source>
        <translation>%1 回の転送で、通常のメモリーとの間で %2 を %3 で移動しました。</translation>
    </message>
    <message>
        <source>Keep that data in pinned memory: a mapped buffer made with CL_MEM_ALLOC_HOST_PTR, or host USM. The estimate is for twice the rate.</source>
        <translation>そのデータをピン留めメモリー (CL_MEM_ALLOC_HOST_PTR で作成してマップしたバッファー、またはホスト USM) に置いてください。見積もりは速度が 2 倍になる場合のものです。</translation>
    </message>
    <message>
        <source>Small results read back in a loop</source>
        <translation>ループ内で小さな結果を読み戻し</translation>
    </message>
    <message>
        <source>%1 times, the host waited to read a result as small as %2, and only then launched more.</source>
        <translation>ホストは %1 回、わずか %2 の結果の読み込みを待ってから次を起動しました。</translation>
    </message>
    <message>
        <source>Keep such values on the device, and pass them to the next kernel there. Test for convergence only in every tenth round, which is what the estimate is for.</source>
        <translation>そのような値はデバイスに置いたまま次のカーネルに渡してください。収束判定は 10 回に 1 回にしてください。見積もりはその場合のものです。</translation>
    </message>
    <message>
        <source>Transfers that nothing hides</source>
        <translation>隠蔽されていない転送</translation>
    </message>
    <message>
        <source>On %1, transfers and kernels took turns %2 times. For %3, a transfer ran and no kernel did.</source>
        <translation>%1 で転送とカーネルが %2 回交互に実行されました。%3 の間、転送だけが行われカーネルは動いていませんでした。</translation>
    </message>
    <message>
        <source>Keep the data on the device if you can. Otherwise move the next piece on a second queue while this one is computed, and alternate between two buffers.</source>
        <translation>可能ならデータをデバイスに置いたままにしてください。それが無理なら、計算中に次の分を別のキューで転送し、2 つのバッファーを交互に使ってください。</translation>
    </message>
    <message>
        <source>rebuilding kernels with line information</source>
        <translation>行情報付きカーネルの再ビルド</translation>
    </message>
    <message>
        <source>the host&apos;s own code, whose thread states were not collected; gpu-hotspots has them</source>
        <translation>ホスト自身のコード (スレッド状態は未収集。gpu-hotspots で収集できます)</translation>
    </message>
    <message>
        <source>starting the program, and noticing its end</source>
        <translation>プログラムの起動と終了の検出</translation>
    </message>
    <message>
        <source>the system&apos;s freeing of the ended process</source>
        <translation>システムによる終了プロセスの解放</translation>
    </message>
    <message>
        <source>waits for commands that have no times</source>
        <translation>時間のないコマンドの待機</translation>
    </message>
    <message>
        <source>first launches, which may have compiled; the CPU samples of gpu-hotspots would show that</source>
        <translation>初回の起動 (コンパイルの可能性あり。gpu-hotspots の CPU サンプルで分かります)</translation>
    </message>
    <message>
        <source>delays in which the runtime was idle, as when another program has the device</source>
        <translation>ランタイムが動いていない遅延 (他のプログラムがデバイスを使っている場合など)</translation>
    </message>
    <message>
        <source>Bound by kernels</source>
        <translation>カーネルが律速</translation>
    </message>
    <message>
        <source>Bound by transfers</source>
        <translation>転送が律速</translation>
    </message>
    <message>
        <source>Bound by compiling</source>
        <translation>コンパイルが律速</translation>
    </message>
    <message>
        <source>Bound by the runtime&apos;s set-up</source>
        <translation>ランタイムの準備が律速</translation>
    </message>
    <message>
        <source>Bound by launch overhead</source>
        <translation>起動オーバーヘッドが律速</translation>
    </message>
    <message>
        <source>Bound by computing on the host</source>
        <translation>ホストの計算が律速</translation>
    </message>
    <message>
        <source>Bound by a blocked host</source>
        <translation>ホストのブロックが律速</translation>
    </message>
    <message>
        <source>Bound by waiting for a core</source>
        <translation>コア待ちが律速</translation>
    </message>
    <message>
        <source>Bound by the profiler itself</source>
        <translation>プロファイラー自身が律速</translation>
    </message>
    <message>
        <source>Bound by something that was not recorded</source>
        <translation>記録されていないものが律速</translation>
    </message>
    <message>
        <source>%1: %2 of the %3 (%4).%5</source>
        <translation>%1: %3 のうち %2 (%4)。%5</translation>
    </message>
    <message>
        <source>%1: %2 of the %3 (%4), with %5.</source>
        <translation>%1: %3 のうち %2 (%4)。内訳の最大は %5。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a time and a place</comment>
        <translation>%2 で %1</translation>
    </message>
    <message>
        <source>Without that:</source>
        <translation>それを除くと:</translation>
    </message>
    <message>
        <source>%1 waited for %2</source>
        <translation>%1 が %2 を待機</translation>
    </message>
    <message>
        <source>Runtime set-up</source>
        <translation>ランタイムの準備</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>プロファイラー</translation>
    </message>
    <message>
        <source>At the first use of %1</source>
        <translation>%1 の初回使用時</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>コンパイル</translation>
    </message>
    <message>
        <source>Launch overhead</source>
        <translation>起動オーバーヘッド</translation>
    </message>
    <message>
        <source>Device only</source>
        <translation>デバイスのみ</translation>
    </message>
    <message>
        <source>Device busy</source>
        <translation>デバイス稼働中</translation>
    </message>
    <message>
        <source>Device idle</source>
        <translation>デバイスアイドル</translation>
    </message>
    <message>
        <source>Compiling %1</source>
        <translation>%1 のコンパイル</translation>
    </message>
    <message>
        <source>The machine was overloaded: other programs had %1 of the CPUs.</source>
        <translation>マシンが過負荷でした。他のプログラムが CPU の %1 を使っていました。</translation>
    </message>
    <message>
        <source>All times below are longer than on a quiet machine.</source>
        <translation>以下の時間はすべて、負荷の低いマシンより長くなっています。</translation>
    </message>
    <message>
        <source>This program&apos;s threads waited for a core %1 of the time that they wanted one.</source>
        <translation>このプログラムのスレッドは、コアを必要とした時間の %1 をコア待ちに費やしました。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 の %2 行目</translation>
    </message>
    <message>
        <source>Python&apos;s imports</source>
        <translation>Python のインポート</translation>
    </message>
    <message>
        <source>loading libraries</source>
        <translation>ライブラリーの読み込み</translation>
    </message>
    <message>
        <source>tracing calls and timing commands</source>
        <translation>呼び出しのトレースとコマンドの計時</translation>
    </message>
    <message>
        <source>launches of %1</source>
        <translation>%1 の起動</translation>
    </message>
    <message>
        <source>the first use of %1</source>
        <translation>%1 の初回使用</translation>
    </message>
    <message>
        <source>a pause before %1</source>
        <translation>%1 の前の休止</translation>
    </message>
    <message>
        <source>all threads</source>
        <translation>すべてのスレッド</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1 (呼び出し元 %2)</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリー</translation>
    </message>
    <message>
        <source>The collection was paused.</source>
        <translation>収集は一時停止されていました。</translation>
    </message>
    <message>
        <source>Other Causes</source>
        <translation>その他の原因</translation>
    </message>
    <message>
        <source>Of the gap in which this cause has the most time.</source>
        <translation>この原因の時間が最も長いギャップのものです。</translation>
    </message>
    <message>
        <source>A gap counts for each of its causes.</source>
        <translation>ギャップはその原因ごとに数えられます。</translation>
    </message>
    <message>
        <source>-scale takes NAME=FACTOR with a factor from 0 to 100, not &apos;%1&apos;. The factor multiplies the time, so blur=0.5 makes blur twice as fast.</source>
        <translation>-scale には 0 から 100 の係数を持つ NAME=FACTOR を指定します (&apos;%1&apos; は不可)。係数は時間に掛けられるので、blur=0.5 で blur が 2 倍速になります。</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>記録どおり</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>すべての変更</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>Estimate: the run replayed with this change.</source>
        <translation>見積もり: この変更を加えて実行を再現したものです。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>短縮時間</translation>
    </message>
    <message>
        <source>It is negative if the run would take longer.</source>
        <translation>実行が長くなる場合は負になります。</translation>
    </message>
    <message>
        <source>Its call site was not recorded.</source>
        <translation>呼び出し元は記録されていません。</translation>
    </message>
    <message>
        <source>The calling code has no line information. Build it with -g.</source>
        <translation>呼び出し元のコードに行情報がありません。-g を付けてビルドしてください。</translation>
    </message>
    <message>
        <source>The program&apos;s own function that enqueued the commands.</source>
        <translation>コマンドをエンキューしたプログラム自身の関数です。</translation>
    </message>
    <message>
        <source>Call site</source>
        <translation>呼び出し元</translation>
    </message>
    <message>
        <source>Where the elapsed time goes, along the critical path.</source>
        <translation>クリティカルパスに沿った経過時間の内訳です。</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>時間の内訳</translation>
    </message>
    <message>
        <source>Time budget: each place</source>
        <translation>時間の内訳: 場所ごと</translation>
    </message>
    <message>
        <source>What the run would save if something were faster. See -scale.</source>
        <translation>何かが速くなった場合に短縮される時間です。-scale を参照してください。</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>仮定分析</translation>
    </message>
    <message>
        <source>Timers sampled Python&apos;s threads, with system time. Other samples leave it out.</source>
        <translation>Python のスレッドはタイマーでサンプリングされ、システム時間を含みます。他のサンプルには含まれません。</translation>
    </message>
    <message>
        <source>Time Budget</source>
        <translation>時間の内訳</translation>
    </message>
    <message>
        <source>What to Do</source>
        <translation>対策</translation>
    </message>
    <message>
        <source>Hottest Source Line</source>
        <translation>最も時間のかかるソース行</translation>
    </message>
    <message>
        <source>further findings</source>
        <translation>その他の所見</translation>
    </message>
    <message>
        <source>Too much of the work has no times.</source>
        <translation>時間のない処理が多すぎます。</translation>
    </message>
    <message>
        <source>It needs a trace that Queuescope collected.</source>
        <translation>Queuescope が収集したトレースが必要です。</translation>
    </message>
    <message>
        <source>Bound By</source>
        <translation>律速要因</translation>
    </message>
    <message>
        <source>The largest category of the time budget.</source>
        <translation>時間の内訳で最大のカテゴリーです。</translation>
    </message>
    <message>
        <source>Called at</source>
        <translation>呼び出し位置</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>仮定分析</translation>
    </message>
    <message>
        <source>Times as &amp;fast</source>
        <translation>速度の倍率(&amp;F)</translation>
    </message>
    <message>
        <source>What &amp;If It Were Faster...</source>
        <translation>高速化した場合(&amp;I)...</translation>
    </message>
    <message>
        <source>Replaying the run...</source>
        <translation>実行を再現しています...</translation>
    </message>
    <message>
        <source>The run would take %1 instead of %2, which saves %3.</source>
        <translation>実行時間は %2 ではなく %1 になり、%3 短縮されます。</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1、%2 の間</translation>
    </message>
    <message>
        <source>Busy polling</source>
        <translation>ビジーポーリング</translation>
    </message>
    <message>
        <source>%1 was called %2 times without a pause, which kept a core busy for %3.</source>
        <translation>%1 が休みなく %2 回呼び出され、1 つのコアを %3 の間占有しました。</translation>
    </message>
    <message>
        <source>Wait for the event instead, or sleep between the questions.</source>
        <translation>代わりにイベントを待つか、問い合わせの間にスリープしてください。</translation>
    </message>
    <message>
        <source>The kernels of a CPU device needed that core.</source>
        <translation>CPU デバイスのカーネルがそのコアを必要としていました。</translation>
    </message>
    <message>
        <source>The host waited in %1 after %2 launches such as %3, and then launched the next. So the queue stood empty for %4, which includes what the host did between them.</source>
        <translation>ホストは %3 などの %2 回の起動の後に %1 で待機し、それから次を起動しました。そのためキューは %4 の間空でした。これにはその間のホストの処理も含まれます。</translation>
    </message>
    <message>
        <source>The kernel came as a binary, which the runtime still compiled for its work size. Keep the runtime&apos;s kernel cache, and the next run will not.</source>
        <translation>カーネルはバイナリーとして渡されましたが、ランタイムはワークサイズに合わせてコンパイルしました。ランタイムのカーネルキャッシュを残せば、次回の実行ではコンパイルされません。</translation>
    </message>
    <message>
        <source>Collect again with gpu-hotspots, which also samples the host.</source>
        <translation>ホストもサンプリングする gpu-hotspots で再度収集してください。</translation>
    </message>
    <message>
        <source>Run it again on a device that no other program is using.</source>
        <translation>他のプログラムが使用していないデバイスで再度実行してください。</translation>
    </message>
    <message>
        <source>Its largest part is %1.</source>
        <translation>最も大きい部分は %1 です。</translation>
    </message>
    <message>
        <source>%1 uploads of %2 to %3 had the same checksum as the one before.</source>
        <translation>%3 への %2 のアップロード %1 回は、直前のものとチェックサムが同じでした。</translation>
    </message>
    <message>
        <source>It covers a sample, so a small part may have changed.</source>
        <translation>チェックサムは一部のサンプルだけを対象とするため、わずかな部分が変わった可能性があります。</translation>
    </message>
    <message>
        <source>Upload the data once, and after that only what changes.</source>
        <translation>データは一度だけアップロードし、その後は変わった部分だけをアップロードしてください。</translation>
    </message>
    <message>
        <source>Check first that no kernel writes the buffer, as the upload would then reset it.</source>
        <translation>まず、そのバッファーに書き込むカーネルがないことを確認してください。ある場合、このアップロードはバッファーをリセットしています。</translation>
    </message>
    <message>
        <source>the program %1</source>
        <translation>プログラム %1</translation>
    </message>
    <message>
        <source>calls of %1</source>
        <translation>%1 の呼び出し</translation>
    </message>
    <message>
        <source>%1, chiefly from %2</source>
        <translation>%1 (主に %2 から)</translation>
    </message>
    <message>
        <source>%1, chiefly at %2</source>
        <translation>%1 (主に %2)</translation>
    </message>
    <message>
        <source>No CPU sample fell into this time.</source>
        <translation>この時間には CPU サンプルがありません。</translation>
    </message>
    <message>
        <source>kernel, function or category</source>
        <translation>カーネル、関数、またはカテゴリー</translation>
    </message>
    <message>
        <source>Count or analyse only these kernels, as a*,b</source>
        <translation>これらのカーネルだけをカウントまたは解析 (a*,b の形式)</translation>
    </message>
    <message>
        <source>Kernel analysis</source>
        <translation>カーネル解析</translation>
    </message>
    <message>
        <source>It has %1 of the time in %2, chiefly %3.</source>
        <translation>%2 の時間の %1 を占め、主に「%3」です。</translation>
    </message>
    <message>
        <source>The analysis of a kernel was left out, as it is damaged or fits no kernel of the timed run.</source>
        <translation>あるカーネルの解析は、破損しているか計時した実行のどのカーネルにも一致しないため、除外されました。</translation>
    </message>
    <message>
        <source>same</source>
        <translation>同一</translation>
    </message>
    <message>
        <source>close</source>
        <translation>近似</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>変動</translation>
    </message>
    <message>
        <source>different</source>
        <translation>相違</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>The note says why there is none.</source>
        <translation>値がない理由は注記にあります。</translation>
    </message>
    <message>
        <source>The number of the captured launch, among those of its process.</source>
        <translation>キャプチャした起動の、そのプロセス内での番号。</translation>
    </message>
    <message>
        <source>Launch Time</source>
        <translation>起動の時間</translation>
    </message>
    <message>
        <source>What that launch took in the timed run.</source>
        <translation>計時した実行でその起動にかかった時間。</translation>
    </message>
    <message>
        <source>The runtime reported no times.</source>
        <translation>ランタイムは時間を報告しませんでした。</translation>
    </message>
    <message>
        <source>Replay Time</source>
        <translation>リプレイ時間</translation>
    </message>
    <message>
        <source>How the replay&apos;s buffers compare with the captured ones.</source>
        <translation>リプレイのバッファーとキャプチャしたバッファーの比較。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>No kernel was captured. Collect with the analysis type kernel-analysis.</source>
        <translation>キャプチャされたカーネルはありません。解析タイプ kernel-analysis で収集してください。</translation>
    </message>
    <message>
        <source>Main Stall</source>
        <translation>主なストール</translation>
    </message>
    <message>
        <source>Device Time:Method</source>
        <translation>デバイス時間:方法</translation>
    </message>
    <message>
        <source>PC sampling</source>
        <translation>PC サンプリング</translation>
    </message>
    <message>
        <source>The launches that were captured and replayed.</source>
        <translation>キャプチャしてリプレイした起動。</translation>
    </message>
    <message>
        <source>Stall:None</source>
        <translation>ストール:なし</translation>
    </message>
    <message>
        <source>issuing instructions</source>
        <translation>命令を発行中</translation>
    </message>
    <message>
        <source>Stall:Scheduler</source>
        <translation>ストール:スケジューラー</translation>
    </message>
    <message>
        <source>waiting for its turn</source>
        <translation>順番待ち</translation>
    </message>
    <message>
        <source>Stall:Arithmetic</source>
        <translation>ストール:演算</translation>
    </message>
    <message>
        <source>waiting for arithmetic</source>
        <translation>演算待ち</translation>
    </message>
    <message>
        <source>Stall:Global Memory</source>
        <translation>ストール:グローバルメモリー</translation>
    </message>
    <message>
        <source>waiting for global memory</source>
        <translation>グローバルメモリー待ち</translation>
    </message>
    <message>
        <source>Stall:Local Memory</source>
        <translation>ストール:ローカルメモリー</translation>
    </message>
    <message>
        <source>waiting for local memory or maths</source>
        <translation>ローカルメモリーまたは数学関数待ち</translation>
    </message>
    <message>
        <source>Stall:Constant Memory</source>
        <translation>ストール:定数メモリー</translation>
    </message>
    <message>
        <source>waiting for constants</source>
        <translation>定数待ち</translation>
    </message>
    <message>
        <source>Stall:Barrier</source>
        <translation>ストール:バリア</translation>
    </message>
    <message>
        <source>waiting at a barrier</source>
        <translation>バリア待ち</translation>
    </message>
    <message>
        <source>Stall:Instructions</source>
        <translation>ストール:命令</translation>
    </message>
    <message>
        <source>waiting for instructions</source>
        <translation>命令待ち</translation>
    </message>
    <message>
        <source>Stall:Other</source>
        <translation>ストール:その他</translation>
    </message>
    <message>
        <source>waiting for something else</source>
        <translation>その他の待ち</translation>
    </message>
    <message>
        <source>The lines of %1 have no device time: %2.</source>
        <translation>%1 の行にはデバイス時間がありません: %2。</translation>
    </message>
    <message>
        <source>The shorter of two replays, which start with cold caches.</source>
        <translation>キャッシュが冷えた状態で始まる 2 回のリプレイのうち短い方。</translation>
    </message>
    <message>
        <source>How often the GPU was sampled during the replays.</source>
        <translation>リプレイ中に GPU をサンプリングした回数。</translation>
    </message>
    <message>
        <source>A roofline needs the knob kernel-lines=counts.</source>
        <translation>ルーフラインには設定 kernel-lines=counts が必要です。</translation>
    </message>
    <message>
        <source>The knob computing-tasks-of-interest needs kernel-lines=counts or time.</source>
        <translation>設定 computing-tasks-of-interest には kernel-lines=counts または time が必要です。</translation>
    </message>
    <message>
        <source>Counting or clocking kernels needs the knob enable-gpu-runtimes=true.</source>
        <translation>カーネルのカウントやクロック計測には設定 enable-gpu-runtimes=true が必要です。</translation>
    </message>
    <message>
        <source>Kernels can be counted or clocked only in a program that Queuescope starts.</source>
        <translation>カーネルのカウントやクロック計測は、Queuescope が起動したプログラムでのみ行えます。</translation>
    </message>
    <message>
        <source>A kernel analysis starts and traces the program twice. So it cannot attach, or have kernel-lines=counts or time, or enable-gpu-runtimes=false.</source>
        <translation>カーネル解析はプログラムを 2 回起動してトレースします。そのため、アタッチ、kernel-lines=counts や time、enable-gpu-runtimes=false は使えません。</translation>
    </message>
    <message>
        <source>%1… and more, which is under Command line</source>
        <translation>%1… 続きは「コマンドライン」にあります</translation>
    </message>
    <message>
        <source>This command comes from the result, so check it before you start it: %1</source>
        <translation>このコマンドは結果から取得したものです。開始する前に確認してください: %1</translation>
    </message>
    <message>
        <source>A result does not record the environment.</source>
        <translation>結果には環境変数が記録されていません。</translation>
    </message>
    <message>
        <source>It was collected on %1. To run it there, fill in the machine.</source>
        <translation>%1 で収集されました。そこで実行するには、マシンを入力してください。</translation>
    </message>
    <message>
        <source>Kernel lines: samples on CPU devices, counts, or time by clocks</source>
        <translation>カーネル行: CPU デバイスでのサンプル、カウント、またはクロックによる時間</translation>
    </message>
    <message>
        <source>It has %1 of the time in %2, by clocks.</source>
        <translation>クロック計測では、%2 の時間の %1 を占めます。</translation>
    </message>
    <message>
        <source>For the time of its own lines, collect with kernel-analysis.</source>
        <translation>カーネル自身の各行の時間は、kernel-analysis で収集してください。</translation>
    </message>
    <message>
        <source>Clocks were read in all its launches, so none was replayed.</source>
        <translation>すべての起動でクロックを読んだため、リプレイしていません。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>How its time was shared out among its lines.</source>
        <translation>時間を各行に配分した方法。</translation>
    </message>
    <message>
        <source>Instrumented Time</source>
        <translation>計装時の時間</translation>
    </message>
    <message>
        <source>It was not sampled.</source>
        <translation>サンプリングされていません。</translation>
    </message>
    <message>
        <source>Its launches differ in their local memory. Each instance has its own figure.</source>
        <translation>起動ごとにローカルメモリーが異なります。インスタンスごとに値があります。</translation>
    </message>
    <message>
        <source>No kernel&apos;s time fell on this line.</source>
        <translation>この行にカーネルの時間はありません。</translation>
    </message>
    <message>
        <source>Clocks give no stall reasons.</source>
        <translation>クロックではストールの理由は分かりません。</translation>
    </message>
    <message>
        <source>Estimate: the kernel&apos;s time, shared out by samples, or by clocks around blocks of lines.</source>
        <translation>推定値: カーネルの時間を、サンプルまたは行ブロック前後のクロックで配分したもの。</translation>
    </message>
    <message>
        <source>Waits For</source>
        <translation>待機先</translation>
    </message>
    <message>
        <source>The line whose load this one waits for longest.</source>
        <translation>この行が最も長く待つロードがある行。</translation>
    </message>
    <message>
        <source>This line ran on a device, and has no samples of the CPU.</source>
        <translation>この行はデバイスで実行され、CPU のサンプルはありません。</translation>
    </message>
    <message>
        <source>SM Issuing</source>
        <translation>SM 命令発行</translation>
    </message>
    <message>
        <source>Warp schedulers that were issuing an instruction.</source>
        <translation>命令を発行していたワープスケジューラー。</translation>
    </message>
    <message>
        <source>SM Stalled</source>
        <translation>SM ストール</translation>
    </message>
    <message>
        <source>Warp schedulers of active multiprocessors that issued nothing, mostly for want of memory.</source>
        <translation>アクティブなマルチプロセッサーで、主にメモリー待ちのため何も発行しなかったワープスケジューラー。</translation>
    </message>
    <message>
        <source>SM Idle</source>
        <translation>SM アイドル</translation>
    </message>
    <message>
        <source>Streaming multiprocessors with no warp: what is neither issuing nor stalled.</source>
        <translation>ワープのないマルチプロセッサー。命令発行でもストールでもない部分です。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>EU stall sampling</source>
        <translation>EU ストールサンプリング</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>クロック</translation>
    </message>
    <message>
        <source>The lines of %1 were timed with clocks, which give no stall reasons: %2.</source>
        <translation>%1 の各行はクロックで計測したため、ストールの理由は分かりません: %2。</translation>
    </message>
    <message>
        <source>The lines of %1 have counts, but no device time: %2.</source>
        <translation>%1 の各行にはカウントがありますが、デバイス時間はありません: %2。</translation>
    </message>
    <message>
        <source>Theoretical Occupancy</source>
        <translation>理論占有率</translation>
    </message>
    <message>
        <source>Occupancy Limit</source>
        <translation>占有率の制限要因</translation>
    </message>
    <message>
        <source>What keeps one more work-group from fitting on a core.</source>
        <translation>コアにもう 1 つワークグループが入らない原因。</translation>
    </message>
    <message>
        <source>%1 has no samples with lines. Lines are sampled on PoCL&apos;s and Intel&apos;s CPU devices only, and a kernel must run for some milliseconds to be hit. The analysis type kernel-analysis times them on GPUs, and roofline counts them on any device.</source>
        <translation>%1 には行情報付きのサンプルがありません。行がサンプリングされるのは PoCL と Intel の CPU デバイスだけで、カーネルが数ミリ秒以上実行される必要があります。GPU では解析タイプ kernel-analysis で時間を計測でき、roofline ならどのデバイスでもカウントできます。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>No sample found it waiting for a load of another line.</source>
        <translation>他の行のロードを待っているサンプルはありませんでした。</translation>
    </message>
    <message>
        <source>By what the runtime states, not even one work-group fits.</source>
        <translation>ランタイムの報告値では、ワークグループが 1 つも入りません。</translation>
    </message>
    <message>
        <source>Work-group size</source>
        <translation>ワークグループサイズ</translation>
    </message>
    <message>
        <source>Registers and local memory</source>
        <translation>レジスターとローカルメモリー</translation>
    </message>
    <message>
        <source>On NVIDIA&apos;s GPUs, registers are known only for the kernels that kernel-analysis has replayed.</source>
        <translation>NVIDIA の GPU では、レジスター数は kernel-analysis でリプレイしたカーネルについてのみ分かります。</translation>
    </message>
    <message>
        <source>The runtime did not say how many registers it uses.</source>
        <translation>ランタイムは使用レジスター数を報告しませんでした。</translation>
    </message>
    <message>
        <source>It is worked out only for the GPUs of NVIDIA and Intel that Queuescope knows.</source>
        <translation>Queuescope が知っている NVIDIA と Intel の GPU についてのみ計算されます。</translation>
    </message>
    <message>
        <source>The work-group size was left to the runtime.</source>
        <translation>ワークグループサイズはランタイムに任されました。</translation>
    </message>
    <message>
        <source>Its SIMD width or its local memory is not known.</source>
        <translation>SIMD 幅またはローカルメモリーが不明です。</translation>
    </message>
    <message>
        <source>this is an imported trace</source>
        <translation>インポートされたトレースです</translation>
    </message>
    <message>
        <source>the program was attached to</source>
        <translation>プログラムにアタッチした結果です</translation>
    </message>
    <message>
        <source>this is an MPI job</source>
        <translation>MPI ジョブです</translation>
    </message>
    <message>
        <source>the result has no command</source>
        <translation>結果にコマンドがありません</translation>
    </message>
    <message>
        <source>Analyse This Kernel (%1)</source>
        <translation>このカーネルを解析 (%1)</translation>
    </message>
    <message>
        <source>&amp;Analyse This Kernel…</source>
        <translation>このカーネルを解析(&amp;A)…</translation>
    </message>
    <message>
        <source>There is no assembly: %1.</source>
        <translation>アセンブリはありません: %1。</translation>
    </message>
    <message>
        <source>There is no assembly, as clocks time lines and not instructions.</source>
        <translation>クロックは命令ではなく行を計測するため、アセンブリはありません。</translation>
    </message>
    <message>
        <source>There is no assembly, as this kernel&apos;s instructions were not sampled.</source>
        <translation>このカーネルの命令はサンプリングされていないため、アセンブリはありません。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>its turn</source>
        <translation>実行の順番</translation>
    </message>
    <message>
        <source>arithmetic</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>global memory</source>
        <translation>グローバルメモリー</translation>
    </message>
    <message>
        <source>local memory/maths</source>
        <translation>ローカルメモリー/数学関数</translation>
    </message>
    <message>
        <source>constants</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>a barrier</source>
        <translation>バリア</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>something else</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>ストール</translation>
    </message>
    <message>
        <source>Waits Most For</source>
        <translation>主な待機先</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Timed by clocks in its launches</source>
        <translation>各起動でクロックにより計測</translation>
    </message>
    <message>
        <source>Replayed launch %1 of %2: the same output</source>
        <translation>%2 回中 %1 回目の起動をリプレイ: 出力は同一</translation>
    </message>
    <message>
        <source>Replayed launch %1 of %2: nearly the same output</source>
        <translation>%2 回中 %1 回目の起動をリプレイ: 出力はほぼ同一</translation>
    </message>
    <message>
        <source>Replayed launch %1 of %2: its output varies from run to run</source>
        <translation>%2 回中 %1 回目の起動をリプレイ: 出力は実行ごとに変動</translation>
    </message>
    <message>
        <source>Replayed launch %1 of %2: a different output, so it may have done other work</source>
        <translation>%2 回中 %1 回目の起動をリプレイ: 出力が異なるため、別の処理をした可能性があります</translation>
    </message>
    <message>
        <source>Launch %1 of %2 could not be replayed</source>
        <translation>%2 回中 %1 回目の起動はリプレイできませんでした</translation>
    </message>
    <message>
        <source>%1 registers</source>
        <translation>レジスター %1 個</translation>
    </message>
    <message>
        <source>no spills</source>
        <translation>スピルなし</translation>
    </message>
    <message>
        <source>%1 spilled</source>
        <translation>スピル %1</translation>
    </message>
    <message>
        <source>theoretical occupancy %1 (limit: %2)</source>
        <translation>理論占有率 %1 (制限要因: %2)</translation>
    </message>
    <message>
        <source>Analyse This Kernel…</source>
        <translation>このカーネルを解析…</translation>
    </message>
    <message>
        <source>Its lines have no device time yet.</source>
        <translation>各行のデバイス時間はまだありません。</translation>
    </message>
    <message>
        <source>It cannot be analysed, as %1.</source>
        <translation>解析できません: %1。</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>%1 を待機</translation>
    </message>
    <message>
        <source>and %1</source>
        <translation>と %1</translation>
    </message>
    <message>
        <source>This line waits %1 for a value that %2 asked for.</source>
        <translation>この行は、%2 が要求した値を %1 待ちます。</translation>
    </message>
    <message>
        <source>%1 is spent on %2, waiting for this line.</source>
        <translation>%2 がこの行を %1 待ちます。</translation>
    </message>
    <message>
        <source>delays %1 by %2</source>
        <translation>%1 を %2 遅延</translation>
    </message>
    <message>
        <source>delays %1 lines by %2</source>
        <translation>%1 行を %2 遅延</translation>
    </message>
    <message>
        <source>Times by clocks in the kernel have no stall reasons.</source>
        <translation>カーネル内のクロックによる時間には、ストールの理由はありません。</translation>
    </message>
    <message>
        <source>A launch of %1 took %2, but its replay %3. The shares of its lines hold only if both runs did the same work.</source>
        <translation>%1 の起動は %2 でしたが、リプレイは %3 でした。各行の割合は、両方の実行が同じ処理をした場合にのみ有効です。</translation>
    </message>
    <message>
        <source>Time With That Size</source>
        <translation>このサイズでの時間</translation>
    </message>
    <message>
        <source>The share of the kernel&apos;s time in launches of this work size. The others may take other paths.</source>
        <translation>このワークサイズの起動がカーネル時間に占める割合。他の起動は別の経路を通ることがあります。</translation>
    </message>
    <message>
        <source>No kernel was analysed. The program launched none that was wanted, or was stopped first.</source>
        <translation>解析されたカーネルはありません。対象のカーネルが起動されなかったか、その前に停止されました。</translation>
    </message>
    <message>
        <source>The kernels read clocks, which can make short loops many times slower. Their times include that. kernel-analysis measures without it, and says how much clocks add.</source>
        <translation>カーネルはクロックを読んでおり、短いループは何倍も遅くなることがあります。時間にはその分が含まれます。kernel-analysis はクロックなしで計測し、クロックによる増加分も示します。</translation>
    </message>
    <message>
        <source>By clocks, the first lines of %1 have %2 of its time. If they do little, new work-groups were waiting there for older ones, and its early lines are overstated.</source>
        <translation>クロック計測では、%1 の最初の数行が時間の %2 を占めます。それらの処理が少ない場合、新しいワークグループがそこで古いものを待っていたため、先頭付近の行は過大評価されています。</translation>
    </message>
    <message>
        <source>With one result, -pair needs -report roofline, or -report hotspots -group-by source-line.</source>
        <translation>結果が 1 つの場合、-pair には -report roofline または -report hotspots -group-by source-line が必要です。</translation>
    </message>
    <message>
        <source>Versions of a kernel are compared with one baseline.</source>
        <translation>カーネルのバージョンは 1 つのベースラインと比較します。</translation>
    </message>
    <message>
        <source>One kernel is only in A, and one only in B. If it was renamed, add -pair %1</source>
        <translation>A のみのカーネルと B のみのカーネルが 1 つずつあります。名前を変更した場合は、次を追加してください: -pair %1</translation>
    </message>
    <message>
        <source>Options for -replay</source>
        <translation>-replay のオプション</translation>
    </message>
    <message>
        <source>Run a captured launch again with changes, and time and check each variant.</source>
        <translation>キャプチャした起動を変更して再実行し、各バリアントを計時、検証します。</translation>
    </message>
    <message>
        <source>Compare these two kernels, whatever their names.</source>
        <translation>名前にかかわらず、この 2 つのカーネルを比較します。</translation>
    </message>
    <message>
        <source>Build this in place of the captured source.</source>
        <translation>キャプチャしたソースの代わりにこれをビルドします。</translation>
    </message>
    <message>
        <source>Try the usual local sizes, those given as 16x16,32x8, or a macro&apos;s values as A,B,C.</source>
        <translation>一般的なローカルサイズ、16x16,32x8 の形で指定したサイズ、または A,B,C の形で指定したマクロの値を試します。</translation>
    </message>
    <message>
        <source>Launch the variants over this range, as 1024x256.</source>
        <translation>この範囲でバリアントを起動します (例: 1024x256)。</translation>
    </message>
    <message>
        <source>Call floating-point output close up to this relative error, as 1e-5.</source>
        <translation>この相対誤差までの浮動小数点出力を近似とみなします (例: 1e-5)。</translation>
    </message>
    <message>
        <source>Compare memory of no known type as this, and not as bytes.</source>
        <translation>型が不明なメモリを、バイトではなくこの型として比較します。</translation>
    </message>
    <message>
        <source>Give a variant up when one launch takes this long.</source>
        <translation>1 回の起動にこの時間がかかったら、そのバリアントを打ち切ります。</translation>
    </message>
    <message>
        <source>Choose among several builds of the kernel.</source>
        <translation>カーネルの複数のビルドから選択します。</translation>
    </message>
    <message>
        <source>Run the capture&apos;s code without asking, even if it is not yours.</source>
        <translation>自分のキャプチャでなくても、確認せずにそのコードを実行します。</translation>
    </message>
    <message>
        <source>Write the captured source there for editing, and run nothing.</source>
        <translation>キャプチャしたソースを編集用にそこへ書き出します。何も実行しません。</translation>
    </message>
    <message>
        <source>Make a kernel analysis there of the only variant, or of the recommended one.</source>
        <translation>唯一のバリアントまたは推奨バリアントのカーネル解析をそこに作成します。</translation>
    </message>
    <message>
        <source>-capture needs a whole number above 0, not &apos;%1&apos;.</source>
        <translation>-capture には &apos;%1&apos; ではなく、0 より大きい整数が必要です。</translation>
    </message>
    <message>
        <source>-write-source runs nothing, so it takes no variants.</source>
        <translation>-write-source は何も実行しないため、バリアントは指定できません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists already, and may hold an edit. Name a new file.</source>
        <translation>&apos;%1&apos; はすでに存在し、編集内容が含まれている可能性があります。新しいファイルを指定してください。</translation>
    </message>
    <message>
        <source>Edit &apos;%1&apos;, and try it with -kernel-source.</source>
        <translation>&apos;%1&apos; を編集し、-kernel-source で試してください。</translation>
    </message>
    <message>
        <source>If you trust where it came from, pass -trust.</source>
        <translation>入手元を信頼できる場合は、-trust を指定してください。</translation>
    </message>
    <message>
        <source>Run it? (y: this once, a: always, n: no)</source>
        <translation>実行しますか? (y: 今回のみ、a: 常に、n: いいえ)</translation>
    </message>
    <message>
        <source>Nothing was replayed.</source>
        <translation>何もリプレイしませんでした。</translation>
    </message>
    <message>
        <source>No variant was saved, as none is recommended. To save one anyway, replay it alone.</source>
        <translation>推奨バリアントがないため、保存しませんでした。それでも保存するには、そのバリアントだけをリプレイしてください。</translation>
    </message>
    <message>
        <source>The variant was not saved, as it failed.</source>
        <translation>バリアントは失敗したため、保存しませんでした。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not empty. Name a new folder for the variant.</source>
        <translation>&apos;%1&apos; は空ではありません。バリアント用に新しいフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>リプレイ中</translation>
    </message>
    <message>
        <source>These are the variants that had ended.</source>
        <translation>これらは終了していたバリアントです。</translation>
    </message>
    <message>
        <source>Replayed on %1.</source>
        <translation>%1 でリプレイしました。</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>解析中</translation>
    </message>
    <message>
        <source>The result of %1 is in &apos;%2&apos;.</source>
        <translation>%1 の結果は &apos;%2&apos; にあります。</translation>
    </message>
    <message>
        <source>%1 does not trace kernels, so it has no knob &apos;%2&apos;. kernel-analysis does.</source>
        <translation>%1 はカーネルをトレースしないため、設定 &apos;%2&apos; はありません。kernel-analysis にはあります。</translation>
    </message>
    <message>
        <source>Two Kernels of This Result</source>
        <translation>この結果の 2 つのカーネル</translation>
    </message>
    <message>
        <source>Try a change</source>
        <translation>変更を試す</translation>
    </message>
    <message>
        <source>edit %1</source>
        <translation>編集 %1</translation>
    </message>
    <message>
        <source>Analyse a Kernel</source>
        <translation>カーネルの解析</translation>
    </message>
    <message>
        <source>%1 (capture %2)</source>
        <translation>%1 (キャプチャ %2)</translation>
    </message>
    <message>
        <source>On %1: %2</source>
        <translation>%1 上: %2</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>バリアント</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>マクロ</translation>
    </message>
    <message>
        <source>Values for -D. Each combination of several values is a variant.</source>
        <translation>-D の値です。値が複数ある場合、各組み合わせが 1 つのバリアントになります。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>Floating-point output is close up to this relative error, as 1e-5.</source>
        <translation>この相対誤差までの浮動小数点出力を近似とみなします (例: 1e-5)。</translation>
    </message>
    <message>
        <source>One or several, as 16x16,32x8. They may use macros, as TILExTILE.</source>
        <translation>1 つまたは複数を指定します (例: 16x16,32x8)。マクロも使えます (例: TILExTILE)。</translation>
    </message>
    <message>
        <source>Unknown types</source>
        <translation>不明な型</translation>
    </message>
    <message>
        <source>Structures, and memory without a type, are compared as this.</source>
        <translation>構造体と型のないメモリは、この型として比較されます。</translation>
    </message>
    <message>
        <source>Give one if the edit needs another range, as 1024x1024/ROWS.</source>
        <translation>編集により別の範囲が必要な場合に指定します (例: 1024x1024/ROWS)。</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>A variant is given up when one launch takes this many seconds.</source>
        <translation>1 回の起動にこの秒数がかかると、そのバリアントは打ち切られます。</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Sweep Local Sizes</source>
        <translation>ローカルサイズをスイープ</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>呼び戻す</translation>
    </message>
    <message>
        <source>Compare With the Original</source>
        <translation>オリジナルと比較</translation>
    </message>
    <message>
        <source>Give other sizes and press Run, or sweep the local size.</source>
        <translation>別のサイズを指定して「実行」を押すか、ローカルサイズをスイープしてください。</translation>
    </message>
    <message>
        <source>Edit the kernel and press Run. The program does not run again.</source>
        <translation>カーネルを編集して「実行」を押してください。プログラムは再実行されません。</translation>
    </message>
    <message>
        <source>Run it with each of the usual work-group sizes</source>
        <translation>一般的な各ワークグループサイズで実行します</translation>
    </message>
    <message>
        <source>Save Source…</source>
        <translation>ソースを保存…</translation>
    </message>
    <message>
        <source>Put the chosen variant into the editor and the fields</source>
        <translation>選択したバリアントをエディターと各入力欄に読み込みます</translation>
    </message>
    <message>
        <source>Analyse the chosen variant as a result of its own, and compare its lines</source>
        <translation>選択したバリアントを独立した結果として解析し、各行を比較します</translation>
    </message>
    <message>
        <source>OpenCL C</source>
        <translation>OpenCL C</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>リプレイ中…</translation>
    </message>
    <message>
        <source>Do you trust where it came from?</source>
        <translation>入手元を信頼しますか?</translation>
    </message>
    <message>
        <source>Do not ask again for this capture</source>
        <translation>このキャプチャについては今後確認しない</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>Analysing %1…</source>
        <translation>%1 を解析中…</translation>
    </message>
    <message>
        <source>its description of the launch is not valid</source>
        <translation>起動の記述が無効です</translation>
    </message>
    <message>
        <source>%1 is missing or has the wrong size</source>
        <translation>%1 がないか、サイズが正しくありません</translation>
    </message>
    <message>
        <source>its description of the launch cannot be read</source>
        <translation>起動の記述を読み取れません</translation>
    </message>
    <message>
        <source>The launch was not captured, as %1.</source>
        <translation>起動はキャプチャされませんでした: %1。</translation>
    </message>
    <message>
        <source>The capture in &apos;%1&apos; is damaged: %2.</source>
        <translation>&apos;%1&apos; のキャプチャは破損しています: %2。</translation>
    </message>
    <message>
        <source>capture %1, global size %2</source>
        <translation>キャプチャ %1、グローバルサイズ %2</translation>
    </message>
    <message>
        <source>allocation %1</source>
        <translation>割り当て領域 %1</translation>
    </message>
    <message>
        <source>argument %1</source>
        <translation>引数 %1</translation>
    </message>
    <message>
        <source>This result has no captured launch to replay. A kernel analysis captures them: queuescope-cl -collect kernel-analysis -- APP</source>
        <translation>この結果には、リプレイできるキャプチャ済みの起動がありません。カーネル解析でキャプチャできます: queuescope-cl -collect kernel-analysis -- APP</translation>
    </message>
    <message>
        <source>No launch of &apos;%1&apos; was captured. The captured kernels are: %2. To capture another, collect with -knob computing-tasks-of-interest=NAME.</source>
        <translation>&apos;%1&apos; の起動はキャプチャされていません。キャプチャされたカーネル: %2。別のカーネルをキャプチャするには、-knob computing-tasks-of-interest=NAME を付けて収集してください。</translation>
    </message>
    <message>
        <source>Choose one of the captures of &apos;%1&apos; with -capture NUMBER: %2.</source>
        <translation>-capture NUMBER で &apos;%1&apos; のキャプチャを 1 つ選択してください: %2。</translation>
    </message>
    <message>
        <source>%1 was built from SPIR-V or a binary, as SYCL kernels are, so it has no source to edit and no macros. Its sizes can still be changed.</source>
        <translation>%1 は SYCL カーネルのように SPIR-V またはバイナリからビルドされたため、編集できるソースもマクロもありません。サイズは変更できます。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not give a size in whole numbers above 0. A size has the form 16x8, and may multiply and divide by swept macros, as in TILExTILE/2.</source>
        <translation>&apos;%1&apos; は 0 より大きい整数のサイズになりません。サイズは 16x8 の形式で、TILExTILE/2 のようにスイープするマクロで乗除算できます。</translation>
    </message>
    <message>
        <source>The size &apos;%1&apos; needs as many dimensions as the launch&apos;s global size, %2.</source>
        <translation>サイズ &apos;%1&apos; には、起動のグローバルサイズ %2 と同じ次元数が必要です。</translation>
    </message>
    <message>
        <source>Level Zero does not choose a local size by itself.</source>
        <translation>Level Zero はローカルサイズを自動では選びません。</translation>
    </message>
    <message>
        <source>These sweeps multiply to as many as %1 variants, and the limit is %2. Sweep fewer things at once.</source>
        <translation>これらのスイープを組み合わせると最大 %1 個のバリアントになりますが、上限は %2 です。一度にスイープする項目を減らしてください。</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>A sweep is local-size, local-size=16x16,32x8 or NAME=A,B,C, with no spaces or quotes in a value. &apos;%1&apos; is not.</source>
        <translation>スイープは local-size、local-size=16x16,32x8、NAME=A,B,C のいずれかで、値に空白や引用符は使えません。&apos;%1&apos; は該当しません。</translation>
    </message>
    <message>
        <source>%1 is swept twice.</source>
        <translation>%1 が 2 回スイープされています。</translation>
    </message>
    <message>
        <source>Either name the local sizes, or let the sweep choose them.</source>
        <translation>ローカルサイズを指定するか、スイープに選ばせるか、どちらかにしてください。</translation>
    </message>
    <message>
        <source>A tolerance is a number from 0 to below 1, such as 1e-5, not &apos;%1&apos;.</source>
        <translation>許容誤差は &apos;%1&apos; ではなく、1e-5 のような 0 以上 1 未満の数値です。</translation>
    </message>
    <message>
        <source>A time-out is a number of seconds above 0, up to a million, not &apos;%1&apos;.</source>
        <translation>タイムアウトは &apos;%1&apos; ではなく、0 より大きく 100 万以下の秒数です。</translation>
    </message>
    <message>
        <source>type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is larger than the limit for a kernel&apos;s source, 4 MiB.</source>
        <translation>&apos;%1&apos; はカーネルのソースの上限 4 MiB を超えています。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is empty or is not text. Save the kernel&apos;s source as UTF-8.</source>
        <translation>&apos;%1&apos; は空であるか、テキストではありません。カーネルのソースを UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>The source defines %1 itself, on line %2, so a -D would not change it. Each variant changes that line instead.</source>
        <translation>ソース自体が %2 行目で %1 を定義しているため、-D では変更できません。代わりに各バリアントがその行を変更します。</translation>
    </message>
    <message>
        <source>%1 is not in the source, so it changes the code only if an included file or an option uses it.</source>
        <translation>%1 はソースにないため、インクルードされるファイルやオプションで使われている場合にのみコードが変わります。</translation>
    </message>
    <message>
        <source>Cannot write to &apos;%1&apos;: %2.</source>
        <translation>&apos;%1&apos; に書き込めません: %2。</translation>
    </message>
    <message>
        <source>Even the unchanged launch of %1 cannot be replayed. %2</source>
        <translation>%1 は変更なしの起動でもリプレイできません。%2</translation>
    </message>
    <message>
        <source>The kernel has a reqd_work_group_size, so there is no other local size to try.</source>
        <translation>カーネルに reqd_work_group_size があるため、他に試せるローカルサイズはありません。</translation>
    </message>
    <message>
        <source>No other local size divides the global size.</source>
        <translation>グローバルサイズを割り切れるローカルサイズは他にありません。</translation>
    </message>
    <message>
        <source>It does not build: %1</source>
        <translation>ビルドできません: %1</translation>
    </message>
    <message>
        <source>%1[%2] is %3, not %4; %5 of %6 values differ</source>
        <translation>%1[%2] が %4 ではなく %3 です。%6 個中 %5 個の値が異なります</translation>
    </message>
    <message>
        <source>Byte %2 of %1 is %3, not %4; %5 of %6 bytes differ</source>
        <translation>%1 のバイト %2 が %4 ではなく %3 です。%6 バイト中 %5 バイトが異なります</translation>
    </message>
    <message>
        <source>, by a relative %1 at most</source>
        <translation> (相対誤差は最大 %1)</translation>
    </message>
    <message>
        <source>Unchanged replays differ by %1.</source>
        <translation>変更なしのリプレイ同士の差は %1 です。</translation>
    </message>
    <message>
        <source>Unchanged replays differ there too, so it cannot be checked.</source>
        <translation>変更なしのリプレイ同士でもその箇所が異なるため、検証できません。</translation>
    </message>
    <message>
        <source>The local argument %1 was given %2 bytes.</source>
        <translation>ローカル引数 %1 には %2 バイトを割り当てました。</translation>
    </message>
    <message>
        <source>%1 instead of %2, which is %3 times as fast</source>
        <translation>%1 (元は %2、%3 倍の速さ)</translation>
    </message>
    <message>
        <source>%1 takes %2, but its output differs by a relative %3. If that is acceptable, set a tolerance of %4.</source>
        <translation>%1 の所要時間は %2 ですが、出力に %3 の相対誤差があります。許容できる場合は、許容誤差を %4 に設定してください。</translation>
    </message>
    <message>
        <source>It failed. The note says why.</source>
        <translation>失敗しました。理由は備考にあります。</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>バリアント</translation>
    </message>
    <message>
        <source>It was left to the runtime.</source>
        <translation>ランタイムに任されました。</translation>
    </message>
    <message>
        <source>The median of its launches, after a warm-up.</source>
        <translation>ウォームアップ後の起動の中央値です。</translation>
    </message>
    <message>
        <source>The middle half of its launches lie within this much.</source>
        <translation>起動の中央の半数がこの幅に収まります。</translation>
    </message>
    <message>
        <source>The unchanged replay&apos;s time over its own.</source>
        <translation>変更なしのリプレイの時間を、このバリアントの時間で割った値です。</translation>
    </message>
    <message>
        <source>How its memory compares with that of the captured launch.</source>
        <translation>そのメモリと、キャプチャした起動のメモリとの比較です。</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推奨</translation>
    </message>
    <message>
        <source>It is right, and the fastest by more than the noise.</source>
        <translation>出力が正しく、ノイズを超える差で最速です。</translation>
    </message>
    <message>
        <source>It requires the local size %1.</source>
        <translation>ローカルサイズ %1 が必要です。</translation>
    </message>
    <message>
        <source>Use %1: it takes %2, and its output is the same.</source>
        <translation>%1 を使ってください。所要時間は %2 で、出力は同一です。</translation>
    </message>
    <message>
        <source>Use %1: it takes %2, and its output is close.</source>
        <translation>%1 を使ってください。所要時間は %2 で、出力はほぼ同一です。</translation>
    </message>
    <message>
        <source>Nothing is recommended, as the launch changes no memory, so no variant can be checked.</source>
        <translation>起動がメモリを変更せず、バリアントを検証できないため、推奨はありません。</translation>
    </message>
    <message>
        <source>Nothing is recommended, as the unchanged replay has no time to compare with.</source>
        <translation>変更なしのリプレイに比較できる時間がないため、推奨はありません。</translation>
    </message>
    <message>
        <source>Nothing is recommended, as even the unchanged replay does not give the captured output.</source>
        <translation>変更なしのリプレイでもキャプチャした出力にならないため、推奨はありません。</translation>
    </message>
    <message>
        <source>Only the unchanged launch was replayed.</source>
        <translation>変更なしの起動だけをリプレイしました。</translation>
    </message>
    <message>
        <source>Keep the original: no variant with the right output is faster by more than the noise.</source>
        <translation>オリジナルのままにしてください。出力が正しく、ノイズを超える差で速いバリアントはありません。</translation>
    </message>
    <message>
        <source>A replay runs the code in &apos;%1&apos; with your rights, and your settings do not list that capture as one of yours.</source>
        <translation>リプレイは &apos;%1&apos; のコードをあなたの権限で実行しますが、このキャプチャはあなたのものとして設定に登録されていません。</translation>
    </message>
    <message>
        <source>its process exited with status %1</source>
        <translation>プロセスがステータス %1 で終了しました</translation>
    </message>
    <message>
        <source>the compiler crashed (%1)</source>
        <translation>コンパイラーがクラッシュしました (%1)</translation>
    </message>
    <message>
        <source>it crashed (%1)</source>
        <translation>クラッシュしました (%1)</translation>
    </message>
    <message>
        <source>a launch timed out after %1 s</source>
        <translation>起動が %1 s でタイムアウトしました</translation>
    </message>
    <message>
        <source>the runtime timed out after %1 s</source>
        <translation>ランタイムが %1 s でタイムアウトしました</translation>
    </message>
    <message>
        <source>line %1 of %2: %3</source>
        <translation>%2 の %1 行目: %3</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>Model accesses and branches for this many lanes</source>
        <translation>アクセスと分岐をモデル化するレーン数</translation>
    </message>
    <message>
        <source>Two runs and a replay: each kernel line&apos;s time, stalls and accesses.</source>
        <translation>2 回の実行とリプレイ: カーネル各行の時間、ストール、アクセス。</translation>
    </message>
    <message>
        <source>%1f for %1</source>
        <translation>%1 を %1f に</translation>
    </message>
    <message>
        <source>%1f for %1 in the macro %2</source>
        <translation>マクロ %2 内の %1 を %1f に</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 を %1 に</translation>
    </message>
    <message>
        <source>Accidental double precision</source>
        <translation>意図しない倍精度</translation>
    </message>
    <message>
        <source>In %1, %2 of the floating-point operations are in double precision only because of constants, on %3.</source>
        <translation>%1 では、浮動小数点演算の %2 が定数だけのために倍精度になっています (%3)。</translation>
    </message>
    <message>
        <source>On this device that is %1 times slower, and floats must be converted.</source>
        <translation>このデバイスでは %1 倍遅く、float の変換も必要になります。</translation>
    </message>
    <message>
        <source>The model takes that to be %1 times slower, as on most such devices.</source>
        <translation>モデルでは、同種の多くのデバイスと同じく %1 倍遅いとみなしています。</translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation>次のように書き換えてください: %1。</translation>
    </message>
    <message>
        <source>The build option -cl-single-precision-constant does that for every constant.</source>
        <translation>ビルドオプション -cl-single-precision-constant を使うと、すべての定数がそうなります。</translation>
    </message>
    <message>
        <source>Declare %1. The spare column moves each row on by one bank.</source>
        <translation>%1 と宣言してください。余分な列により、各行が 1 バンクずつずれます。</translation>
    </message>
    <message>
        <source>Give each row of the local_accessor %1 elements instead of %2. The spare one moves each row on by one bank.</source>
        <translation>local_accessor の各行の要素数を %2 ではなく %1 にしてください。余分な要素により、各行が 1 バンクずつずれます。</translation>
    </message>
    <message>
        <source>Give each row of %1 a spare element: index it as [row * %2 + column] instead of [row * %3 + column], and make room for that.</source>
        <translation>%1 の各行に余分な要素を 1 つ加えてください。添字を [row * %3 + column] ではなく [row * %2 + column] とし、その分の領域を確保します。</translation>
    </message>
    <message>
        <source>Let neighbouring work items use neighbouring elements of %1, for instance with an array for each field.</source>
        <translation>フィールドごとに配列を分けるなどして、隣接するワークアイテムが %1 の隣接する要素を使うようにしてください。</translation>
    </message>
    <message>
        <source>Let neighbouring work items use neighbouring elements of %1. In a reduction, halve the step each round, and let each work item i below the step add element i + step to element i.</source>
        <translation>隣接するワークアイテムが %1 の隣接する要素を使うようにしてください。リダクションでは、ラウンドごとに step を半分にし、step 未満の各ワークアイテム i が要素 i + step を要素 i に加算するようにします。</translation>
    </message>
    <message>
        <source>In %1, the model finds %2-way bank conflicts for %3. Neighbouring work items are most often %4 apart, and the banks repeat every 128 bytes.</source>
        <translation>%1 では、モデルによると %3 で %2 ウェイのバンク競合が起きています。隣接するワークアイテムの間隔は多くの場合 %4 で、バンクは 128 バイトごとに繰り返します。</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>バンク競合</translation>
    </message>
    <message>
        <source>Combine the values in a private variable first, or give the work-group several copies of %1, chosen by the local id, and add those up at the end.</source>
        <translation>まずプライベート変数で値をまとめるか、ワークグループに %1 のコピーを複数持たせてローカル ID で使い分け、最後に合計してください。</translation>
    </message>
    <message>
        <source>Give each work-group its own copy of %1 in %2, and make the atomics there. After a barrier, add each element to the global one once.</source>
        <translation>ワークグループごとに %1 のコピーを %2 に持たせ、そこでアトミック操作を行ってください。バリアの後、各要素をグローバルの要素に 1 回だけ加算します。</translation>
    </message>
    <message>
        <source>a local_accessor</source>
        <translation>local_accessor</translation>
    </message>
    <message>
        <source>a __local array</source>
        <translation>__local 配列</translation>
    </message>
    <message>
        <source>Combine the work-group&apos;s values first, with %1, and let one work item make the atomic on %2.</source>
        <translation>まず %1 でワークグループの値をまとめ、%2 へのアトミック操作は 1 つのワークアイテムに行わせてください。</translation>
    </message>
    <message>
        <source>a reduction in local memory</source>
        <translation>ローカルメモリでのリダクション</translation>
    </message>
    <message>
        <source>In %1, a work-group makes %2 atomics for each address that it uses, at %3. By the model, %4 lanes of a SIMD group meet at the busiest one, and take turns.</source>
        <translation>%1 では、ワークグループが使用するアドレスごとに %2 回のアトミック操作を行っています (%3)。モデルによると、SIMD グループの %4 レーンが最も混み合うアドレスに集中し、順番待ちになります。</translation>
    </message>
    <message>
        <source>Contended atomics</source>
        <translation>アトミックの競合</translation>
    </message>
    <message>
        <source>The condition depends on the work item&apos;s id. Renumber the work so that each %1 neighbouring work items go the same way: test id &lt; count rather than a remainder or a bit of the id.</source>
        <translation>条件がワークアイテムの ID に依存しています。隣接する %1 個のワークアイテムが同じ経路を通るよう、処理の番号を付け直してください。ID の剰余やビットではなく、id &lt; count で判定します。</translation>
    </message>
    <message>
        <source>A SIMD group loops until its last work item is done. Sort the work by its number of rounds, or let a work item that is done take the next piece inside the same loop. The estimate leaves out the cost of that.</source>
        <translation>SIMD グループは、最後のワークアイテムが終わるまでループします。処理を反復回数で並べ替えるか、終わったワークアイテムが同じループ内で次の処理を受け持つようにしてください。推定値にそのコストは含まれません。</translation>
    </message>
    <message>
        <source>A SIMD group runs both sides. Sort or split the work by that condition, so that each %1 neighbouring work items go the same way, and move what both sides do out of the branch. The estimate leaves out the cost of sorting.</source>
        <translation>SIMD グループは分岐の両側を実行します。隣接する %1 個のワークアイテムが同じ経路を通るよう、その条件で処理を並べ替えるか分割し、両側に共通する処理は分岐の外に出してください。推定値に並べ替えのコストは含まれません。</translation>
    </message>
    <message>
        <source>In %1, the lanes of a SIMD group go different ways at %2. By the model, that leaves lanes idle for %3 of the kernel&apos;s steps.</source>
        <translation>%1 では、SIMD グループのレーンが %2 で別々の経路に分かれます。モデルによると、そのためカーネルのステップの %3 でレーンがアイドルになります。</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>ダイバージェンス</translation>
    </message>
    <message>
        <source>Try an nd_range with a local range of {%1}.</source>
        <translation>ローカル範囲が {%1} の nd_range を試してください。</translation>
    </message>
    <message>
        <source>Try a work-group size of %1.</source>
        <translation>ワークグループサイズ %1 を試してください。</translation>
    </message>
    <message>
        <source>Round the global size up to a multiple of that, and let the extra work items return.</source>
        <translation>グローバルサイズをその倍数に切り上げ、余分なワークアイテムはすぐ return させてください。</translation>
    </message>
    <message>
        <source>The kernel uses local memory, so its tiles and their loops must grow to match.</source>
        <translation>カーネルはローカルメモリを使うため、タイルとそのループも合わせて大きくする必要があります。</translation>
    </message>
    <message>
        <source>This is for a GPU with %1 lanes, where by the model %2 could run %3 times as fast.</source>
        <translation>これは %1 レーンの GPU の場合で、モデルによると %2 は %3 倍の速さになる可能性があります。</translation>
    </message>
    <message>
        <source>With the change, %1 could run about %2 times as fast.</source>
        <translation>この変更で、%1 は約 %2 倍の速さになる可能性があります。</translation>
    </message>
    <message>
        <source>the branch</source>
        <translation>分岐</translation>
    </message>
    <message>
        <source>the loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>the write</source>
        <translation>書き込み</translation>
    </message>
    <message>
        <source>the atomic</source>
        <translation>アトミック操作</translation>
    </message>
    <message>
        <source>the read</source>
        <translation>読み取り</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>that array</source>
        <translation>その配列</translation>
    </message>
    <message>
        <source>%1 runs in work-groups of %2.</source>
        <translation>%1 はサイズ %2 のワークグループで実行されます。</translation>
    </message>
    <message>
        <source>They fill %1 of the lanes in SIMD groups of %2.</source>
        <translation>幅 %2 の SIMD グループで、レーンの %1 を埋めます。</translation>
    </message>
    <message>
        <source>A core holds only so many work-groups, and these leave most of its threads unused.</source>
        <translation>コアに入るワークグループの数には限りがあり、このサイズではスレッドの大半が使われません。</translation>
    </message>
    <message>
        <source>By the model, starting so many takes %1 of its time.</source>
        <translation>モデルによると、これだけの数を開始するのに時間の %1 がかかります。</translation>
    </message>
    <message>
        <source>Poor work-group size</source>
        <translation>不適切なワークグループサイズ</translation>
    </message>
    <message>
        <source>sines and cosines are off by up to 5e-7 between -π and π, and by more beyond</source>
        <translation>正弦と余弦の誤差は -π から π の間で最大 5e-7 で、その外ではさらに大きくなります</translation>
    </message>
    <message>
        <source>logarithms are off by up to 4e-7 near 1, and by 3 ulp elsewhere</source>
        <translation>対数の誤差は 1 付近で最大 4e-7、それ以外では 3 ulp です</translation>
    </message>
    <message>
        <source>exponentials lose about 1 ulp for each unit of their argument</source>
        <translation>指数関数は引数が 1 増えるごとに約 1 ulp の精度を失います</translation>
    </message>
    <message>
        <source>powers lose digits as the exponent grows, and need a base that is not negative</source>
        <translation>べき乗は指数が大きいほど桁を失い、底は非負である必要があります</translation>
    </message>
    <message>
        <source>roots and quotients are off by up to 2 ulp</source>
        <translation>平方根と商の誤差は最大 2 ulp です</translation>
    </message>
    <message>
        <source>Costly built-ins</source>
        <translation>高コストな組み込み関数</translation>
    </message>
    <message>
        <source>In %1, about %2 of the time goes into the full accuracy of %3, by modelled instructions.</source>
        <translation>%1 では、モデル化した命令数によると、時間の約 %2 が %3 の完全な精度のために使われています。</translation>
    </message>
    <message>
        <source>If less accuracy will do, use %1. That accuracy is the vendor&apos;s choice. On NVIDIA&apos;s GPUs, %2.</source>
        <translation>精度が低くてもよければ、%1 を使ってください。その精度はベンダーによって異なります。NVIDIA の GPU では、%2。</translation>
    </message>
    <message>
        <source>Let the work-group copy what it needs of %1, which is %2, into %3. Wait at a barrier, and then read from there.</source>
        <translation>%1 のうちワークグループが必要とする部分 (%2) を %3 にコピーさせてください。バリアで待ってから、そこから読み取ります。</translation>
    </message>
    <message>
        <source>Tile the loop. Give each array %2 of %3. In each round, let every work item copy one element of %1 there. Wait at a barrier, run that part of the loop from the tiles, and wait at another.</source>
        <translation>ループをタイル化してください。配列ごとにサイズ %3 の %2 を用意します。各ラウンドで、すべてのワークアイテムが %1 の要素を 1 つずつそこへコピーします。バリアで待ち、ループのその部分をタイルから実行して、もう一度バリアで待ちます。</translation>
    </message>
    <message>
        <source>In %1, a traced work-group reads each element %2 times from global memory, at %3.</source>
        <translation>%1 では、トレースしたワークグループが各要素をグローバルメモリから %2 回読み取っています (%3)。</translation>
    </message>
    <message>
        <source>Data read again</source>
        <translation>データの再読み取り</translation>
    </message>
    <message>
        <source>In %1, a traced work item updates the same global element %2 times, at %3.</source>
        <translation>%1 では、トレースしたワークアイテムが同じグローバル要素を %2 回更新しています (%3)。</translation>
    </message>
    <message>
        <source>Keep that value in a private variable, and write it to %1 once, after the loop.</source>
        <translation>その値はプライベート変数に保持し、ループの後で 1 回だけ %1 に書き込んでください。</translation>
    </message>
    <message>
        <source>Keep fewer values alive at once: unroll less, or split the kernel in two.</source>
        <translation>同時に保持する値を減らしてください。アンロールを減らすか、カーネルを 2 つに分割します。</translation>
    </message>
    <message>
        <source>Keep fewer values alive at once: work through %1 in parts, or unroll less.</source>
        <translation>同時に保持する値を減らしてください。%1 を分けて処理するか、アンロールを減らします。</translation>
    </message>
    <message>
        <source>Or allow more registers, with the build option -cl-nv-maxrregcount=255.</source>
        <translation>または、ビルドオプション -cl-nv-maxrregcount=255 で使えるレジスターを増やしてください。</translation>
    </message>
    <message>
        <source>%1 gives each work item twice the registers.</source>
        <translation>%1 により、各ワークアイテムのレジスターが 2 倍になります。</translation>
    </message>
    <message>
        <source>Where the GPU has it, the build option %1 doubles the registers.</source>
        <translation>GPU が対応していれば、ビルドオプション %1 でレジスターが 2 倍になります。</translation>
    </message>
    <message>
        <source>Register spills</source>
        <translation>レジスタースピル</translation>
    </message>
    <message>
        <source>The compiler spills %1 for each thread of %2, which has %3 registers.</source>
        <translation>コンパイラーは %2 (レジスター数 %3) のスレッドごとに %1 をスピルしています。</translation>
    </message>
    <message>
        <source>The compiler keeps private data of %1 in memory.</source>
        <translation>コンパイラーは %1 のプライベートデータをメモリに置いています。</translation>
    </message>
    <message>
        <source>Registers cannot be indexed. Index %1 only with constants, for instance by unrolling the loops, or move it to local memory.</source>
        <translation>レジスターは添字で参照できません。ループをアンロールするなどして %1 の添字を定数だけにするか、ローカルメモリに移してください。</translation>
    </message>
    <message>
        <source>a private array</source>
        <translation>プライベート配列</translation>
    </message>
    <message>
        <source>That makes %1 of its accesses beyond the core, by its samples.</source>
        <translation>サンプルによると、これはコア外へのアクセスの %1 を占めます。</translation>
    </message>
    <message>
        <source>a local_accessor of %1 x %1</source>
        <translation>%1 x %1 の local_accessor</translation>
    </message>
    <message>
        <source>a __local array tile[%1][%1]</source>
        <translation>__local 配列 tile[%1][%1]</translation>
    </message>
    <message>
        <source>This is a transpose, so stage a tile in local memory. With work-groups of %1 x %1, copy rows into %2, wait at a barrier, and take the tile&apos;s columns out. Then %3 is used along its rows too. The estimate supposes a tile without bank conflicts, so analyse it again.</source>
        <translation>これは転置なので、タイルをローカルメモリに一時的に置いてください。%1 x %1 のワークグループで行を %2 にコピーし、バリアで待ってから、タイルの列を取り出します。これで %3 も行方向に使われます。推定値はバンク競合のないタイルを前提とするため、もう一度解析してください。</translation>
    </message>
    <message>
        <source>Each work item walks its own stretch of %1. Let %2 neighbouring work items share a stretch, in steps of %2 elements, and combine their results in local memory.</source>
        <translation>各ワークアイテムが %1 の別々の区間をたどっています。隣接する %2 個のワークアイテムで 1 つの区間を分担し、それぞれが %2 個ごとに 1 要素を処理して、結果をローカルメモリでまとめてください。</translation>
    </message>
    <message>
        <source>The data in %1 is laid out as an array of structures of %2. Keep each field in an array of its own, so that neighbouring work items use neighbouring elements.</source>
        <translation>%1 のデータは、%2 の構造体の配列として配置されています。隣接するワークアイテムが隣接する要素を使うよう、フィールドごとに別の配列にしてください。</translation>
    </message>
    <message>
        <source>Neighbouring work items go down a column of %1. Let them go along a row, or store it transposed.</source>
        <translation>隣接するワークアイテムが %1 の列方向に並んでいます。行方向に並ぶようにするか、転置して格納してください。</translation>
    </message>
    <message>
        <source>In %1, the modelled access efficiency is %2 for %3.</source>
        <translation>%1 では、%3 のモデル上のアクセス効率は %2 です。</translation>
    </message>
    <message>
        <source>A work-group of %1 is too narrow to use whole sectors.</source>
        <translation>サイズ %1 のワークグループは、セクター全体を使うには幅が狭すぎます。</translation>
    </message>
    <message>
        <source>Neighbouring work items are %1 apart, and use %2 each.</source>
        <translation>隣接するワークアイテムの間隔は %1 で、それぞれ %2 を使います。</translation>
    </message>
    <message>
        <source>Uncoalesced access</source>
        <translation>非コアレスアクセス</translation>
    </message>
    <message>
        <source>Collect with the analysis type kernel-analysis. It tells what limits that kernel, line by line, and what to change.</source>
        <translation>解析タイプ kernel-analysis で収集してください。そのカーネルの律速要因と変更すべき点が行ごとに分かります。</translation>
    </message>
    <message>
        <source>The roofs of %1 were measured on a busy machine and may be too low. The analysis type roofline measures them again.</source>
        <translation>%1 のルーフは高負荷のマシンで測定されたため、低すぎる可能性があります。解析タイプ roofline で再測定されます。</translation>
    </message>
    <message>
        <source>for a GPU with %1 lanes</source>
        <translation>%1 レーンの GPU の場合</translation>
    </message>
    <message>
        <source>It is not known for this kernel.</source>
        <translation>このカーネルでは不明です。</translation>
    </message>
    <message>
        <source>Share of the waits for global memory, by the line that asks</source>
        <translation>グローバルメモリ待ちに占める割合 (要求元の行別)</translation>
    </message>
    <message>
        <source>Share of the bytes of global memory</source>
        <translation>グローバルメモリのバイト数に占める割合</translation>
    </message>
    <message>
        <source>Share of the sectors that it touches</source>
        <translation>アクセスするセクターに占める割合</translation>
    </message>
    <message>
        <source>Share of the time spent computing</source>
        <translation>計算時間に占める割合</translation>
    </message>
    <message>
        <source>Share of the atomics</source>
        <translation>アトミック操作に占める割合</translation>
    </message>
    <message>
        <source>Share of the idle lanes, by the branch that idles them</source>
        <translation>アイドルレーンに占める割合 (原因の分岐別)</translation>
    </message>
    <message>
        <source>Share of the accesses to private memory</source>
        <translation>プライベートメモリへのアクセスに占める割合</translation>
    </message>
    <message>
        <source>Share of the passes over local memory</source>
        <translation>ローカルメモリのパス数に占める割合</translation>
    </message>
    <message>
        <source>Share of the bytes of local memory</source>
        <translation>ローカルメモリのバイト数に占める割合</translation>
    </message>
    <message>
        <source>Share of the barriers that are passed</source>
        <translation>通過したバリアに占める割合</translation>
    </message>
    <message>
        <source>Share of the time</source>
        <translation>時間に占める割合</translation>
    </message>
    <message>
        <source>Share of the operations and accesses</source>
        <translation>演算とアクセスに占める割合</translation>
    </message>
    <message>
        <source>This is about the work size %1, which has %2 of the kernel&apos;s time.</source>
        <translation>これは、カーネル時間の %2 を占めるワークサイズ %1 についての結果です。</translation>
    </message>
    <message>
        <source>The replayed launch had another work size, %1.</source>
        <translation>リプレイした起動は、別のワークサイズ %1 でした。</translation>
    </message>
    <message>
        <source>The replay gave a different output, so it may have done other work.</source>
        <translation>リプレイの出力が異なるため、別の処理をした可能性があります。</translation>
    </message>
    <message>
        <source>The device&apos;s counters show its memory at %1 of the peak.</source>
        <translation>デバイスのカウンターによると、メモリはピークの %1 です。</translation>
    </message>
    <message>
        <source>It waits for global memory for %1 of its time.</source>
        <translation>時間の %1 はグローバルメモリを待っています。</translation>
    </message>
    <message>
        <source>Its accesses are not coalesced: it needs only %1 of the sectors that it touches.</source>
        <translation>アクセスがコアレスされていません。アクセスするセクターのうち、必要なのは %1 だけです。</translation>
    </message>
    <message>
        <source>Bank conflicts make an access take %1 passes.</source>
        <translation>バンク競合により、1 回のアクセスに %1 パスかかります。</translation>
    </message>
    <message>
        <source>%1 lanes of a SIMD group meet at one address.</source>
        <translation>SIMD グループの %1 レーンが 1 つのアドレスに集中します。</translation>
    </message>
    <message>
        <source>It runs at %1 of the peak for integers.</source>
        <translation>整数のピークの %1 で動作しています。</translation>
    </message>
    <message>
        <source>It runs at %1 of the FP32 peak.</source>
        <translation>FP32 のピークの %1 で動作しています。</translation>
    </message>
    <message>
        <source>It runs at %1 of the FP64 peak.</source>
        <translation>FP64 のピークの %1 で動作しています。</translation>
    </message>
    <message>
        <source>Its traffic is at %1 of local memory&apos;s peak.</source>
        <translation>トラフィックはローカルメモリのピークの %1 です。</translation>
    </message>
    <message>
        <source>Its work-groups are so small that they fill only %1 of the lanes that they occupy.</source>
        <translation>ワークグループが小さいため、占有するレーンの %1 しか埋まりません。</translation>
    </message>
    <message>
        <source>Its work size can start only %1 of the device&apos;s threads.</source>
        <translation>このワークサイズでは、デバイスのスレッドの %1 しか開始できません。</translation>
    </message>
    <message>
        <source>A launch takes only %1, which is little more than a GPU needs to start and to finish one.</source>
        <translation>1 回の起動はわずか %1 で、GPU が起動の開始と終了に要する時間とほとんど変わりません。</translation>
    </message>
    <message>
        <source>It waits for memory for %1 of its time, and has %2 of its time on lines with atomics.</source>
        <translation>時間の %1 はメモリを待っており、時間の %2 はアトミック操作のある行で費やされています。</translation>
    </message>
    <message>
        <source>It waits for memory for %1 of its time, and %2 of its accesses are atomic.</source>
        <translation>時間の %1 はメモリを待っており、アクセスの %2 はアトミックです。</translation>
    </message>
    <message>
        <source>It waits for memory for %1 of its time, and %2 of its loads and stores are for spilled registers or private arrays.</source>
        <translation>時間の %1 はメモリを待っており、ロードとストアの %2 はスピルしたレジスターやプライベート配列のためのものです。</translation>
    </message>
    <message>
        <source>It waits for global memory for %1 of its time. Its real traffic is not known, so that may be for bandwidth or for latency.</source>
        <translation>時間の %1 はグローバルメモリを待っています。実際のトラフィックが不明なため、原因は帯域幅とレイテンシのどちらの可能性もあります。</translation>
    </message>
    <message>
        <source>It waits for global memory for %1 of its time, although its traffic is at only %2 of the peak.</source>
        <translation>トラフィックはピークの %2 にすぎませんが、時間の %1 はグローバルメモリを待っています。</translation>
    </message>
    <message>
        <source>Its work items compute, or wait for their turn, for %1 of its time.</source>
        <translation>時間の %1 は、ワークアイテムが計算しているか順番を待っています。</translation>
    </message>
    <message>
        <source>The cores issue instructions for %1 of its time.</source>
        <translation>時間の %1 はコアが命令を発行しています。</translation>
    </message>
    <message>
        <source>But branches leave only %1 of the lanes active.</source>
        <translation>ただし、分岐のためアクティブなレーンは %1 だけです。</translation>
    </message>
    <message>
        <source>The rest goes to built-ins, to other instructions or to waiting for results.</source>
        <translation>残りは、組み込み関数、その他の命令、または結果待ちに使われています。</translation>
    </message>
    <message>
        <source>Its work items wait at barriers for %1 of its time.</source>
        <translation>時間の %1 は、ワークアイテムがバリアで待っています。</translation>
    </message>
    <message>
        <source>It waits for constant memory for %1 of its time.</source>
        <translation>時間の %1 は定数メモリを待っています。</translation>
    </message>
    <message>
        <source>It waits for local memory for %1 of its time.</source>
        <translation>時間の %1 はローカルメモリを待っています。</translation>
    </message>
    <message>
        <source>It has %1 of its time on lines with atomics.</source>
        <translation>時間の %1 はアトミック操作のある行で費やされています。</translation>
    </message>
    <message>
        <source>Branches leave only %1 of the lanes active.</source>
        <translation>分岐のため、アクティブなレーンは %1 だけです。</translation>
    </message>
    <message>
        <source>It is near no roof, and %1 of its accesses are atomic.</source>
        <translation>どのルーフにも近くなく、アクセスの %1 はアトミックです。</translation>
    </message>
    <message>
        <source>Its rates are not known.</source>
        <translation>処理速度は不明です。</translation>
    </message>
    <message>
        <source>It reaches only %1 of its nearest roof.</source>
        <translation>最も近いルーフの %1 にしか達していません。</translation>
    </message>
    <message>
        <source>It spills %1, which may matter.</source>
        <translation>%1 をスピルしており、影響している可能性があります。</translation>
    </message>
    <message>
        <source>This device gave no stall reasons, which would tell what it waits for.</source>
        <translation>このデバイスからはストールの理由が得られなかったため、何を待っているかは分かりません。</translation>
    </message>
    <message>
        <source>Collect with kernel-analysis to learn more.</source>
        <translation>詳しく調べるには、kernel-analysis で収集してください。</translation>
    </message>
    <message>
        <source>A CPU gives no stall reasons, and the figures that are modelled for a GPU do not explain its time.</source>
        <translation>CPU ではストールの理由が得られず、GPU 向けにモデル化した数値ではその時間を説明できません。</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>メモリ帯域幅</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>レイテンシ</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>スピル</translation>
    </message>
    <message>
        <source>Too few work items</source>
        <translation>ワークアイテム不足</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>%1 is limited by memory bandwidth.</source>
        <translation>%1 はメモリ帯域幅が律速です。</translation>
    </message>
    <message>
        <source>%1 is limited by latency.</source>
        <translation>%1 はレイテンシが律速です。</translation>
    </message>
    <message>
        <source>%1 is limited by arithmetic.</source>
        <translation>%1 は演算が律速です。</translation>
    </message>
    <message>
        <source>%1 is limited by atomics.</source>
        <translation>%1 はアトミック操作が律速です。</translation>
    </message>
    <message>
        <source>%1 is limited by divergence.</source>
        <translation>%1 はダイバージェンスが律速です。</translation>
    </message>
    <message>
        <source>%1 is limited by spills.</source>
        <translation>%1 はスピルが律速です。</translation>
    </message>
    <message>
        <source>%1 has too few work items.</source>
        <translation>%1 はワークアイテムが少なすぎます。</translation>
    </message>
    <message>
        <source>%1 is limited by local memory.</source>
        <translation>%1 はローカルメモリが律速です。</translation>
    </message>
    <message>
        <source>%1 is limited by barriers.</source>
        <translation>%1 はバリアが律速です。</translation>
    </message>
    <message>
        <source>What limits %1 is not known.</source>
        <translation>%1 の律速要因は不明です。</translation>
    </message>
    <message>
        <source>Its rate, as a share of the most that a benchmark reached on this device.</source>
        <translation>このデバイスでベンチマークが達した最大値に対する、処理速度の割合です。</translation>
    </message>
    <message>
        <source>The share of its work items&apos; time, in the replay of one launch.</source>
        <translation>1 回の起動のリプレイで、ワークアイテムの時間に占める割合です。</translation>
    </message>
    <message>
        <source>Global memory&apos;s roof</source>
        <translation>グローバルメモリのルーフ</translation>
    </message>
    <message>
        <source>Its traffic, as a share of the most that global memory gave a benchmark. Caches may serve a part.</source>
        <translation>ベンチマークでのグローバルメモリの最大値に対する、トラフィックの割合です。一部はキャッシュが供給している場合があります。</translation>
    </message>
    <message>
        <source>The cache&apos;s roof</source>
        <translation>キャッシュのルーフ</translation>
    </message>
    <message>
        <source>Its traffic is more than global memory can give, so it is set against the nearest cache&apos;s peak.</source>
        <translation>トラフィックがグローバルメモリの供給能力を超えるため、最も近いキャッシュのピークと比べています。</translation>
    </message>
    <message>
        <source>Local memory&apos;s roof</source>
        <translation>ローカルメモリのルーフ</translation>
    </message>
    <message>
        <source>FP32 roof</source>
        <translation>FP32 のルーフ</translation>
    </message>
    <message>
        <source>FP64 roof</source>
        <translation>FP64 のルーフ</translation>
    </message>
    <message>
        <source>Integer roof</source>
        <translation>整数のルーフ</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>メモリ使用率</translation>
    </message>
    <message>
        <source>The traffic that left the caches, by the device&apos;s counters, as a share of the peak.</source>
        <translation>デバイスのカウンターによる、キャッシュの外に出たトラフィックのピークに対する割合です。</translation>
    </message>
    <message>
        <source>Cores issuing</source>
        <translation>コアの命令発行</translation>
    </message>
    <message>
        <source>The time in which the cores issued instructions, by the device&apos;s counters.</source>
        <translation>デバイスのカウンターによる、コアが命令を発行していた時間です。</translation>
    </message>
    <message>
        <source>Waiting for global memory</source>
        <translation>グローバルメモリ待ち</translation>
    </message>
    <message>
        <source>Waiting for local memory</source>
        <translation>ローカルメモリ待ち</translation>
    </message>
    <message>
        <source>Waiting for constants</source>
        <translation>定数待ち</translation>
    </message>
    <message>
        <source>Waiting at barriers</source>
        <translation>バリア待ち</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>計算中</translation>
    </message>
    <message>
        <source>The share of its work items&apos; time in which they issued instructions, or waited for arithmetic or for their turn.</source>
        <translation>ワークアイテムの時間のうち、命令を発行していたか、演算や順番を待っていた割合です。</translation>
    </message>
    <message>
        <source>Issue slots in use</source>
        <translation>発行スロット使用率</translation>
    </message>
    <message>
        <source>How often a scheduler issued an instruction. It is estimated from the samples and the occupancy.</source>
        <translation>スケジューラーが命令を発行した頻度です。サンプルと占有率から推定します。</translation>
    </message>
    <message>
        <source>Time on lines with atomics</source>
        <translation>アトミック操作のある行の時間</translation>
    </message>
    <message>
        <source>The share of its time on those lines.</source>
        <translation>それらの行が時間に占める割合です。</translation>
    </message>
    <message>
        <source>Accesses that are atomic</source>
        <translation>アトミックなアクセス</translation>
    </message>
    <message>
        <source>Atomics, as a share of its accesses to words of global and local memory.</source>
        <translation>グローバルメモリとローカルメモリのワードへのアクセスに占める、アトミック操作の割合です。</translation>
    </message>
    <message>
        <source>Lanes on one atomic address</source>
        <translation>同一アトミックアドレスのレーン数</translation>
    </message>
    <message>
        <source>The mean number of a SIMD group&apos;s lanes that meet at an atomic&apos;s busiest address.</source>
        <translation>アトミック操作で最も混み合うアドレスに集中する、SIMD グループの平均レーン数です。</translation>
    </message>
    <message>
        <source>Accesses to private memory</source>
        <translation>プライベートメモリへのアクセス</translation>
    </message>
    <message>
        <source>The share of its loads and stores through the caches that are for spills and private arrays.</source>
        <translation>キャッシュ経由のロードとストアのうち、スピルとプライベート配列のためのものの割合です。</translation>
    </message>
    <message>
        <source>Spilled</source>
        <translation>スピル量</translation>
    </message>
    <message>
        <source>What did not fit into a hardware thread&apos;s registers.</source>
        <translation>ハードウェアスレッドのレジスターに収まらなかった分です。</translation>
    </message>
    <message>
        <source>Access efficiency</source>
        <translation>アクセス効率</translation>
    </message>
    <message>
        <source>The fewest 32-byte sectors that could hold what a SIMD group asks for, over those that it touches.</source>
        <translation>SIMD グループの要求を収められる最小の 32 バイトセクター数を、実際にアクセスするセクター数で割った値です。</translation>
    </message>
    <message>
        <source>Passes over local memory&apos;s banks</source>
        <translation>ローカルメモリのバンクのパス数</translation>
    </message>
    <message>
        <source>The mean number of passes that an access needs. 1 means no conflicts.</source>
        <translation>1 回のアクセスに必要な平均パス数です。1 は競合なしを意味します。</translation>
    </message>
    <message>
        <source>Lanes active after branches</source>
        <translation>分岐後のアクティブレーン</translation>
    </message>
    <message>
        <source>The mean share of a SIMD group&apos;s work items that are active.</source>
        <translation>SIMD グループのワークアイテムのうち、アクティブなものの平均割合です。</translation>
    </message>
    <message>
        <source>Lanes that a work-group fills</source>
        <translation>ワークグループが埋めるレーン</translation>
    </message>
    <message>
        <source>The share of its SIMD groups&apos; lanes that have a work item.</source>
        <translation>SIMD グループのレーンのうち、ワークアイテムがあるものの割合です。</translation>
    </message>
    <message>
        <source>Threads that it can start</source>
        <translation>開始できるスレッド</translation>
    </message>
    <message>
        <source>The share of the device&apos;s hardware threads that the work size can start, however few of their lanes it fills.</source>
        <translation>デバイスのハードウェアスレッドのうち、ワークサイズで開始できる割合です。埋まるレーンの数は問いません。</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>実測</translation>
    </message>
    <message>
        <source>counted</source>
        <translation>カウント</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>stated</source>
        <translation>報告値</translation>
    </message>
    <message>
        <source>-pair takes the names of two kernels, as OLD=NEW, not &apos;%1&apos;.</source>
        <translation>-pair には &apos;%1&apos; ではなく、2 つのカーネル名を OLD=NEW の形で指定します。</translation>
    </message>
    <message>
        <source>There is no kernel &apos;%1&apos;, as none was launched or passes the filter.</source>
        <translation>起動されたカーネルやフィルターに一致するカーネルがないため、カーネル &apos;%1&apos; はありません。</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>%1 is only in A and %2 only in B, so they are taken for one renamed kernel.</source>
        <translation>%1 は A のみ、%2 は B のみにあるため、名前を変更した同じカーネルとみなします。</translation>
    </message>
    <message>
        <source>It was not traced.</source>
        <translation>トレースされていません。</translation>
    </message>
    <message>
        <source>The replay&apos;s time with clocks in the kernel.</source>
        <translation>カーネルにクロックを入れたリプレイの時間です。</translation>
    </message>
    <message>
        <source>It was not replayed with clocks.</source>
        <translation>クロックを入れたリプレイは行っていません。</translation>
    </message>
    <message>
        <source>Modelled SIMD Width</source>
        <translation>モデルの SIMD 幅</translation>
    </message>
    <message>
        <source>Its accesses and branches are modelled for this many lanes.</source>
        <translation>アクセスと分岐は、このレーン数でモデル化されています。</translation>
    </message>
    <message>
        <source>Traced Work-Groups</source>
        <translation>トレースしたワークグループ</translation>
    </message>
    <message>
        <source>The model rests on this many of the launch&apos;s work-groups.</source>
        <translation>モデルは、起動のうちこの数のワークグループに基づきます。</translation>
    </message>
    <message>
        <source>Trace Note</source>
        <translation>トレースの備考</translation>
    </message>
    <message>
        <source>No access to that memory was traced.</source>
        <translation>そのメモリへのアクセスはトレースされていません。</translation>
    </message>
    <message>
        <source>GINTOPS</source>
        <translation>GINTOPS</translation>
    </message>
    <message>
        <source>Billions of counted integer operations in each second that it ran.</source>
        <translation>実行 1 秒あたりにカウントされた整数演算数 (10 億単位) です。</translation>
    </message>
    <message>
        <source>Sector Bytes</source>
        <translation>セクターバイト数</translation>
    </message>
    <message>
        <source>Modelled: the 32-byte sectors of global memory that its SIMD groups touch. Strides make them more than the code asks for, and broadcasts fewer.</source>
        <translation>モデル値: SIMD グループがアクセスするグローバルメモリの 32 バイトセクターです。ストライドがあるとコードの要求より多くなり、ブロードキャストでは少なくなります。</translation>
    </message>
    <message>
        <source>Bank Bytes</source>
        <translation>バンクバイト数</translation>
    </message>
    <message>
        <source>Modelled: 128 bytes for each pass that its SIMD groups make over the banks of local memory.</source>
        <translation>モデル値: SIMD グループによるローカルメモリのバンクへの 1 パスにつき 128 バイトです。</translation>
    </message>
    <message>
        <source>It has no operations and moves no bytes.</source>
        <translation>演算がなく、バイトの読み書きもありません。</translation>
    </message>
    <message>
        <source>The result has no roof for its kind of work on its device.</source>
        <translation>この結果には、そのデバイスでのこの種の処理に対するルーフがありません。</translation>
    </message>
    <message>
        <source>No launch of this work size was replayed with counters.</source>
        <translation>このワークサイズの起動は、カウンターを入れてリプレイされていません。</translation>
    </message>
    <message>
        <source>%1 GINTOPS</source>
        <translation>%1 GINTOPS</translation>
    </message>
    <message>
        <source>FLOP for each byte that the code asks of global memory. For a traced kernel on a GPU, it is for each of its Sector Bytes.</source>
        <translation>コードがグローバルメモリに要求する 1 バイトあたりの FLOP です。GPU でトレースしたカーネルでは、「セクターバイト数」の 1 バイトあたりです。</translation>
    </message>
    <message>
        <source>It is a roof of another kind.</source>
        <translation>別の種類のルーフです。</translation>
    </message>
    <message>
        <source>they are measured at the end of roofline and kernel-analysis</source>
        <translation>ルーフは roofline と kernel-analysis の最後に測定されます</translation>
    </message>
    <message>
        <source>No traced work item reached it.</source>
        <translation>トレースしたワークアイテムはここに到達しませんでした。</translation>
    </message>
    <message>
        <source>None of its lines has figures.</source>
        <translation>数値のある行がありません。</translation>
    </message>
    <message>
        <source>The answer rests on no figure but its time.</source>
        <translation>この判定は、時間以外の数値に基づいていません。</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>ポインター</translation>
    </message>
    <message>
        <source>Limited By</source>
        <translation>律速要因</translation>
    </message>
    <message>
        <source>What most holds the kernel back.</source>
        <translation>カーネルの速度を最も制限しているものです。</translation>
    </message>
    <message>
        <source>The line that has the most to do with the limit.</source>
        <translation>律速要因に最も関係する行です。</translation>
    </message>
    <message>
        <source>The work size by which the kernel is judged.</source>
        <translation>カーネルの判定に使うワークサイズです。</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>根拠の種類</translation>
    </message>
    <message>
        <source>Whether the evidence is measured, counted, modelled or stated by the compiler.</source>
        <translation>根拠が、実測、カウント、モデル、コンパイラーの報告値のどれであるかを示します。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>The column Note says what it means.</source>
        <translation>意味は「備考」列にあります。</translation>
    </message>
    <message>
        <source>Decisive</source>
        <translation>決め手</translation>
    </message>
    <message>
        <source>Whether the answer rests on it.</source>
        <translation>判定がこれに基づくかどうかを示します。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>Its place among the kernel&apos;s arguments, from 0.</source>
        <translation>カーネルの引数の中での位置です。0 から数えます。</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Of the value, or of the memory that the kernel can reach through it.</source>
        <translation>値のサイズ、またはカーネルがそれを通じて参照できるメモリのサイズです。</translation>
    </message>
    <message>
        <source>What it was in the captured launch.</source>
        <translation>キャプチャした起動での値です。</translation>
    </message>
    <message>
        <source>It is no number of a known type.</source>
        <translation>既知の型の数値ではありません。</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更あり</translation>
    </message>
    <message>
        <source>Whether the captured launch changed the memory behind it.</source>
        <translation>キャプチャした起動が参照先のメモリを変更したかどうかを示します。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>The least duration that belongs to this row.</source>
        <translation>この行に属する最短の所要時間です。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The greatest duration that belongs to this row.</source>
        <translation>この行に属する最長の所要時間です。</translation>
    </message>
    <message>
        <source>Arguments are known only for a captured launch. Collect with the analysis type kernel-analysis.</source>
        <translation>引数が分かるのは、キャプチャした起動だけです。解析タイプ kernel-analysis で収集してください。</translation>
    </message>
    <message>
        <source>An older version of Queuescope made this result, and did not store that.</source>
        <translation>この結果は古いバージョンの Queuescope で作成されたため、その情報は保存されていません。</translation>
    </message>
    <message>
        <source>It was made before the attach, or by a call that was not recorded.</source>
        <translation>アタッチ前に、または記録されていない呼び出しで作成されました。</translation>
    </message>
    <message>
        <source>It was made in a pause, or by mapping memory that was already there.</source>
        <translation>一時停止中に、または既存のメモリのマッピングで作成されました。</translation>
    </message>
    <message>
        <source>None of the program&apos;s own code was on the stack.</source>
        <translation>スタックにプログラム自身のコードがありませんでした。</translation>
    </message>
    <message>
        <source>No other line of the program&apos;s own code was on the stack.</source>
        <translation>スタックにプログラム自身のコードの行は他にありませんでした。</translation>
    </message>
    <message>
        <source>Its size is not known, as for an image in a media format.</source>
        <translation>メディア形式のイメージなどのため、サイズは不明です。</translation>
    </message>
    <message>
        <source>The size, the direction or the buffers of some transfers are not known, as for a copy in a command buffer.</source>
        <translation>コマンドバッファー内のコピーなど、一部の転送はサイズ、方向、またはバッファーが不明です。</translation>
    </message>
    <message>
        <source>It was not released while Queuescope was attached.</source>
        <translation>Queuescope のアタッチ中には解放されませんでした。</translation>
    </message>
    <message>
        <source>It was never released.</source>
        <translation>解放されませんでした。</translation>
    </message>
    <message>
        <source>No launch had it as an argument.</source>
        <translation>これを引数とする起動はありませんでした。</translation>
    </message>
    <message>
        <source>No recorded launch had it as an argument. Those set before an attach or in a pause are not seen.</source>
        <translation>記録された起動に、これを引数とするものはありませんでした。アタッチ前や一時停止中に設定された引数は観測されません。</translation>
    </message>
    <message>
        <source>It was not seen as an argument, but kernels may have reached it through a pointer in a structure or in memory.</source>
        <translation>引数としては観測されていませんが、カーネルが構造体やメモリ内のポインター経由で参照した可能性があります。</translation>
    </message>
    <message>
        <source>Kernels may have used it through the sub-buffers or images that were made from it.</source>
        <translation>これから作成されたサブバッファーやイメージを通じて、カーネルが使用した可能性があります。</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>パイプ</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>Host USM</source>
        <translation>ホスト USM</translation>
    </message>
    <message>
        <source>Device USM</source>
        <translation>デバイス USM</translation>
    </message>
    <message>
        <source>Shared USM</source>
        <translation>共有 USM</translation>
    </message>
    <message>
        <source>Sub-buffer</source>
        <translation>サブバッファー</translation>
    </message>
    <message>
        <source>Created At</source>
        <translation>作成場所</translation>
    </message>
    <message>
        <source>The line of the program&apos;s own code that made it, or else the function and the time.</source>
        <translation>これを作成したプログラム自身のコードの行です。なければ関数と時刻を示します。</translation>
    </message>
    <message>
        <source>Uploaded</source>
        <translation>アップロード量</translation>
    </message>
    <message>
        <source>Bytes that commands moved into it from the host.</source>
        <translation>コマンドがホストからここへ転送したバイト数です。</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>ダウンロード量</translation>
    </message>
    <message>
        <source>Bytes that commands moved from it to the host.</source>
        <translation>コマンドがここからホストへ転送したバイト数です。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピー量</translation>
    </message>
    <message>
        <source>Bytes that commands copied between it and other buffers. Host USM has all its copies here.</source>
        <translation>コマンドが他のバッファーとの間でコピーしたバイト数です。ホスト USM のコピーはすべてここに含まれます。</translation>
    </message>
    <message>
        <source>Launch Count</source>
        <translation>起動回数</translation>
    </message>
    <message>
        <source>Launches that had it as an argument, summed over the row&apos;s buffers. A pointer inside a structure is not seen.</source>
        <translation>これを引数とした起動の数を、この行のバッファーについて合計した値です。構造体内のポインターは観測されません。</translation>
    </message>
    <message>
        <source>The kernels of those launches, the commonest first.</source>
        <translation>それらの起動のカーネルを、多い順に示します。</translation>
    </message>
    <message>
        <source>Created By</source>
        <translation>作成した API</translation>
    </message>
    <message>
        <source>The API function that made it.</source>
        <translation>これを作成した API 関数です。</translation>
    </message>
    <message>
        <source>The program&apos;s own function that made it.</source>
        <translation>これを作成したプログラム自身の関数です。</translation>
    </message>
    <message>
        <source>Creation Time</source>
        <translation>作成時刻</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>The buffer whose memory it shares.</source>
        <translation>メモリを共有している元のバッファーです。</translation>
    </message>
    <message>
        <source>It was not made from another buffer.</source>
        <translation>他のバッファーから作成されたものではありません。</translation>
    </message>
    <message>
        <source>The bytes that it holds.</source>
        <translation>保持しているバイト数です。</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>存続時間</translation>
    </message>
    <message>
        <source>From its creation until the program let go of it.</source>
        <translation>作成からプログラムが解放するまでの時間です。</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>解放済み</translation>
    </message>
    <message>
        <source>Whether the program let go of it.</source>
        <translation>プログラムが解放したかどうかを示します。</translation>
    </message>
    <message>
        <source>Called From</source>
        <translation>呼び出し元</translation>
    </message>
    <message>
        <source>The next line of the program&apos;s own code on the stack that made it.</source>
        <translation>作成時のスタック上で、次にあるプログラム自身のコードの行です。</translation>
    </message>
    <message>
        <source>Buffer Count</source>
        <translation>バッファー数</translation>
    </message>
    <message>
        <source>The buffers that were made here.</source>
        <translation>ここで作成されたバッファーの数です。</translation>
    </message>
    <message>
        <source>The bytes of all these buffers.</source>
        <translation>これらのバッファーの合計バイト数です。</translation>
    </message>
    <message>
        <source>Peak Size</source>
        <translation>ピークサイズ</translation>
    </message>
    <message>
        <source>The most of those bytes that were alive at once.</source>
        <translation>そのうち同時に存在したバイト数の最大値です。</translation>
    </message>
    <message>
        <source>Average Lifetime</source>
        <translation>平均存続時間</translation>
    </message>
    <message>
        <source>Of the buffers that were released.</source>
        <translation>解放されたバッファーの値です。</translation>
    </message>
    <message>
        <source>Unreleased Count</source>
        <translation>未解放数</translation>
    </message>
    <message>
        <source>The buffers that the program never let go of.</source>
        <translation>プログラムが解放しなかったバッファーの数です。</translation>
    </message>
    <message>
        <source>An imported trace holds no buffers.</source>
        <translation>インポートされたトレースにはバッファーがありません。</translation>
    </message>
    <message>
        <source>No buffer was recorded.</source>
        <translation>バッファーは記録されていません。</translation>
    </message>
    <message>
        <source>What limits each kernel, with the evidence and the line.</source>
        <translation>各カーネルの律速要因と、その根拠と行。</translation>
    </message>
    <message>
        <source>Who made each buffer, how long it lived, its traffic and its kernels.</source>
        <translation>各バッファーの作成元、存続時間、トラフィック、カーネル。</translation>
    </message>
    <message>
        <source>Buffer: call site</source>
        <translation>バッファー: 呼び出し元</translation>
    </message>
    <message>
        <source>Hottest Analysed Kernel</source>
        <translation>最上位の解析済みカーネル</translation>
    </message>
    <message>
        <source>%1 runs at %2 GINTOPS. Its nearest roof, %3, would allow %4 times its speed.</source>
        <translation>%1 は %2 GINTOPS で動作しています。最も近いルーフ (%3) までは、%4 倍の速度が可能です。</translation>
    </message>
    <message>
        <source>The text of %1 was not found, so its lines are matched by number.</source>
        <translation>%1 のテキストが見つからないため、行は番号で対応付けています。</translation>
    </message>
    <message>
        <source>A changed stretch of %1 is too long to align, so it shows as removed and added.</source>
        <translation>%1 の変更箇所が長すぎて対応付けられないため、削除と追加として表示します。</translation>
    </message>
    <message>
        <source>%1 has no source. For SYCL, compile with -g -O2.</source>
        <translation>%1 にはソースがありません。SYCL では -g -O2 を付けてコンパイルしてください。</translation>
    </message>
    <message>
        <source>Its lines were not timed.</source>
        <translation>各行は計時されていません。</translation>
    </message>
    <message>
        <source>Launches of this work size were not counted.</source>
        <translation>このワークサイズの起動はカウントされていません。</translation>
    </message>
    <message>
        <source>No time fell on this line.</source>
        <translation>この行に時間はありません。</translation>
    </message>
    <message>
        <source>This method gives no stall reasons.</source>
        <translation>この方式ではストールの理由は分かりません。</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>ストール</translation>
    </message>
    <message>
        <source>CPU samples</source>
        <translation>CPU サンプル</translation>
    </message>
    <message>
        <source>One of the versions lacks this figure.</source>
        <translation>一方のバージョンにこの数値がありません。</translation>
    </message>
    <message>
        <source>This version does not have the line.</source>
        <translation>このバージョンにはこの行がありません。</translation>
    </message>
    <message>
        <source>%1 in groups of %2</source>
        <translation>%1 (グループサイズ %2)</translation>
    </message>
    <message>
        <source>The times of %1&apos;s lines are rough, with a sample count of %2.</source>
        <translation>サンプル数が %2 のため、%1 の各行の時間は概算です。</translation>
    </message>
    <message>
        <source>The lines of %1 have no times. Collect it with kernel-analysis.</source>
        <translation>%1 の各行には時間がありません。kernel-analysis で収集してください。</translation>
    </message>
    <message>
        <source>The lines of %1 have no times.</source>
        <translation>%1 の各行には時間がありません。</translation>
    </message>
    <message>
        <source>The speeds cannot be compared, as a version has no times.</source>
        <translation>時間情報のないバージョンがあるため、速度を比較できません。</translation>
    </message>
    <message>
        <source>The times of the launches are approximate.</source>
        <translation>起動の時間は近似値です。</translation>
    </message>
    <message>
        <source>With fewer than four launches, a change of this size may be chance.</source>
        <translation>起動が 4 回未満の場合、この程度の変化は偶然の可能性があります。</translation>
    </message>
    <message>
        <source>The devices differ: %1, and then %2.</source>
        <translation>デバイスが異なります: 前は %1、後は %2。</translation>
    </message>
    <message>
        <source>The work sizes differ: %1, and then %2.</source>
        <translation>ワークサイズが異なります: 前は %1、後は %2。</translation>
    </message>
    <message>
        <source>%1 was counted only at the work size %2, which gives its place on the roofline.</source>
        <translation>%1 はワークサイズ %2 でのみカウントされたため、ルーフライン上の位置はそのサイズによるものです。</translation>
    </message>
    <message>
        <source>The lines were timed by different methods: %1, and then %2.</source>
        <translation>各行の計時方式が異なります: 前は %1、後は %2。</translation>
    </message>
    <message>
        <source>The modelled SIMD widths differ: %1, and then %2.</source>
        <translation>モデルの SIMD 幅が異なります: 前は %1、後は %2。</translation>
    </message>
    <message>
        <source>The times are a CPU&apos;s, but accesses and lanes are modelled for a GPU.</source>
        <translation>時間は CPU のものですが、アクセスとレーンは GPU 向けにモデル化されています。</translation>
    </message>
    <message>
        <source>In the baseline, for one launch.</source>
        <translation>ベースラインでの、起動 1 回あたりの値です。</translation>
    </message>
    <message>
        <source>In the new result, for one launch.</source>
        <translation>新しい結果での、起動 1 回あたりの値です。</translation>
    </message>
    <message>
        <source>Baseline Task</source>
        <translation>ベースラインのタスク</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>For one launch, A → B</source>
        <translation>起動 1 回あたり、A → B</translation>
    </message>
    <message>
        <source>Line A</source>
        <translation>行 A</translation>
    </message>
    <message>
        <source>Line B</source>
        <translation>行 B</translation>
    </message>
    <message>
        <source>No pair of kernels has &apos;%1&apos;. Name its partner with -pair OLD=NEW.</source>
        <translation>&apos;%1&apos; を含むカーネルのペアがありません。-pair OLD=NEW で相手を指定してください。</translation>
    </message>
    <message>
        <source>These kernels have no partner in the baseline: %1. Name one with -pair OLD=NEW.</source>
        <translation>次のカーネルはベースラインに相手がありません: %1。-pair OLD=NEW で指定してください。</translation>
    </message>
    <message>
        <source>This report compares kernels, and the results have none in common.</source>
        <translation>このレポートはカーネルを比較しますが、結果に共通のカーネルがありません。</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>速度向上率</translation>
    </message>
    <message>
        <source>A&apos;s time for a launch over B&apos;s.</source>
        <translation>起動 1 回あたりの A の時間を B の時間で割った値です。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Source A</source>
        <translation>ソース A</translation>
    </message>
    <message>
        <source>Source B</source>
        <translation>ソース B</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Other lines</source>
        <translation>その他の行</translation>
    </message>
    <message>
        <source>Thread slots that held a thread, however few of its lanes had work.</source>
        <translation>スレッドが入っていたスレッドスロットです。処理のあったレーンの数は問いません。</translation>
    </message>
    <message>
        <source>Warps that were resident, of the most that fit, however few of their lanes had work.</source>
        <translation>収容できる最大数に対する、常駐していたワープの割合です。処理のあったレーンの数は問いません。</translation>
    </message>
    <message>
        <source>What the code read from and wrote to global memory, even if a cache or a broadcast served it.</source>
        <translation>コードがグローバルメモリを読み書きした量です。キャッシュやブロードキャストで供給された分も含みます。</translation>
    </message>
    <message>
        <source>What the code read from and wrote to local memory.</source>
        <translation>コードがローカルメモリを読み書きした量です。</translation>
    </message>
    <message>
        <source>Global Memory:Bytes</source>
        <translation>グローバルメモリ:バイト数</translation>
    </message>
    <message>
        <source>The accesses and branches of %1 were not modelled: %2.</source>
        <translation>%1 のアクセスと分岐はモデル化されていません: %2。</translation>
    </message>
    <message>
        <source>Estimate: the share of the device&apos;s SIMD lanes that the work size can fill. Registers and local memory can lower it.</source>
        <translation>推定値: デバイスの SIMD レーンのうち、ワークサイズで埋められる割合です。レジスターやローカルメモリによって下がることがあります。</translation>
    </message>
    <message>
        <source>The share of a core&apos;s threads that the kernel can fill, given its registers, local memory and work-group size. If most lanes of each thread are empty, it counts lanes.</source>
        <translation>レジスター、ローカルメモリ、ワークグループサイズから決まる、カーネルが使えるコアのスレッドの割合です。各スレッドのレーンの大半が空の場合は、レーンで数えます。</translation>
    </message>
    <message>
        <source>It has no traced access to global or local memory.</source>
        <translation>グローバルメモリやローカルメモリへのトレースされたアクセスはありません。</translation>
    </message>
    <message>
        <source>No neighbouring work items made the access together.</source>
        <translation>隣接するワークアイテムが同時にこのアクセスを行うことはありませんでした。</translation>
    </message>
    <message>
        <source>Its addresses are scattered.</source>
        <translation>アドレスが散在しています。</translation>
    </message>
    <message>
        <source>Access Efficiency</source>
        <translation>アクセス効率</translation>
    </message>
    <message>
        <source>Modelled: the fewest 32-byte sectors that could hold what a SIMD group asks of global memory, over those that it touches.</source>
        <translation>モデル値: SIMD グループのグローバルメモリへの要求を収められる最小の 32 バイトセクター数を、実際にアクセスするセクター数で割った値です。</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>アクセス</translation>
    </message>
    <message>
        <source>It has no traced access to global memory.</source>
        <translation>グローバルメモリへのトレースされたアクセスはありません。</translation>
    </message>
    <message>
        <source>Access Stride</source>
        <translation>アクセスストライド</translation>
    </message>
    <message>
        <source>Modelled: the bytes between the addresses of neighbouring work items, in the access that wastes most.</source>
        <translation>モデル値: 最も無駄の多いアクセスでの、隣接するワークアイテムのアドレス間のバイト数です。</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>ストライド</translation>
    </message>
    <message>
        <source>Bank Conflicts</source>
        <translation>バンク競合</translation>
    </message>
    <message>
        <source>Modelled: the mean number of passes that an access to local memory needs, with 32 banks of 4 bytes. 1 means no conflicts.</source>
        <translation>モデル値: 4 バイトのバンク 32 個で、ローカルメモリへの 1 回のアクセスに必要な平均パス数です。1 は競合なしを意味します。</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>バンク</translation>
    </message>
    <message>
        <source>It has no traced access to local memory.</source>
        <translation>ローカルメモリへのトレースされたアクセスはありません。</translation>
    </message>
    <message>
        <source>Lane Utilization</source>
        <translation>レーン使用率</translation>
    </message>
    <message>
        <source>Modelled: the mean share of a SIMD group&apos;s lanes that are active.</source>
        <translation>モデル値: SIMD グループのレーンのうち、アクティブなものの平均割合です。</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Atomic Contention</source>
        <translation>アトミック競合</translation>
    </message>
    <message>
        <source>Modelled: the mean number of a SIMD group&apos;s lanes that meet at an atomic&apos;s busiest address. 1 means no contention.</source>
        <translation>モデル値: アトミック操作で最も混み合うアドレスに集中する、SIMD グループの平均レーン数です。1 は競合なしを意味します。</translation>
    </message>
    <message>
        <source>Contention</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>It has no traced atomic.</source>
        <translation>トレースされたアトミック操作はありません。</translation>
    </message>
    <message>
        <source>Open &amp;Kernel Page</source>
        <translation>カーネルページを開く(&amp;K)</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Whole runs</source>
        <translation>実行全体</translation>
    </message>
    <message>
        <source>Kernel versions</source>
        <translation>カーネルのバージョン</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>改善</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>悪化</translation>
    </message>
    <message>
        <source>Changed code</source>
        <translation>変更されたコード</translation>
    </message>
    <message>
        <source>Previous Change</source>
        <translation>前の変更</translation>
    </message>
    <message>
        <source>Next Change</source>
        <translation>次の変更</translation>
    </message>
    <message>
        <source>The figure beside each line&apos;s time. Point at a line&apos;s figures to see all of them.</source>
        <translation>各行の時間の横に表示する指標です。行の数値にポインターを合わせると、すべて表示されます。</translation>
    </message>
    <message>
        <source>There is no source.</source>
        <translation>ソースがありません。</translation>
    </message>
    <message>
        <source>The code is the same.</source>
        <translation>コードは同一です。</translation>
    </message>
    <message>
        <source>Change %1 of %2</source>
        <translation>変更 %1 / %2</translation>
    </message>
    <message>
        <source>Figures of each line</source>
        <translation>各行の数値</translation>
    </message>
    <message>
        <source>Source of A</source>
        <translation>A のソース</translation>
    </message>
    <message>
        <source>Source of B</source>
        <translation>B のソース</translation>
    </message>
    <message>
        <source>Code without line information</source>
        <translation>行情報のないコード</translation>
    </message>
    <message>
        <source>Elsewhere in %1</source>
        <translation>%1 の他の箇所</translation>
    </message>
    <message>
        <source>The launches were not counted. Collect with kernel-analysis or roofline.</source>
        <translation>起動はカウントされていません。kernel-analysis または roofline で収集してください。</translation>
    </message>
    <message>
        <source>The kernel has no operations, or moves no bytes.</source>
        <translation>カーネルに演算がないか、バイトの読み書きがありません。</translation>
    </message>
    <message>
        <source>Roofline chart of both versions</source>
        <translation>両バージョンのルーフラインチャート</translation>
    </message>
    <message>
        <source>%1 has no dot on the roofline. %2</source>
        <translation>%1 はルーフライン上に点がありません。%2</translation>
    </message>
    <message>
        <source>The roofs are those of B&apos;s device.</source>
        <translation>ルーフは B のデバイスのものです。</translation>
    </message>
    <message>
        <source>There is no roofline. %1</source>
        <translation>ルーフラインがありません。%1</translation>
    </message>
    <message>
        <source>The same in both:  %1</source>
        <translation>両方で同一:  %1</translation>
    </message>
    <message>
        <source>Kernel of A</source>
        <translation>A のカーネル</translation>
    </message>
    <message>
        <source>Kernel of B</source>
        <translation>B のカーネル</translation>
    </message>
    <message>
        <source>No kernel of %1 was launched, or passes the filter.</source>
        <translation>%1 には、起動されたカーネルやフィルターに一致するカーネルがありません。</translation>
    </message>
    <message>
        <source>Histogram of durations. The report kernels holds the same figures.</source>
        <translation>所要時間のヒストグラムです。レポート kernels に同じ数値があります。</translation>
    </message>
    <message>
        <source>From %1 to %2
Launches: %3
Time: %4</source>
        <translation>%1 から %2
起動回数: %3
時間: %4</translation>
    </message>
    <message>
        <source>%1 of local memory</source>
        <translation>ローカルメモリ %1</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1、変更あり</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>The result has no figures from inside this kernel.</source>
        <translation>この結果には、このカーネル内部の数値がありません。</translation>
    </message>
    <message>
        <source>Its lines have no times or counts.</source>
        <translation>各行には時間もカウントもありません。</translation>
    </message>
    <message>
        <source>Most advice needs an analysis of the kernel.</source>
        <translation>ほとんどのアドバイスには、カーネルの解析が必要です。</translation>
    </message>
    <message>
        <source>Its operations and bytes were not counted.</source>
        <translation>演算数とバイト数はカウントされていません。</translation>
    </message>
    <message>
        <source>It was not counted: %1</source>
        <translation>カウントされていません: %1</translation>
    </message>
    <message>
        <source>A dot needs both operations and bytes.</source>
        <translation>点の表示には、演算数とバイト数の両方が必要です。</translation>
    </message>
    <message>
        <source>Its one launch took %1.</source>
        <translation>起動は 1 回で、%1 かかりました。</translation>
    </message>
    <message>
        <source>%1 launches took %2 on average, and %3 in all.</source>
        <translation>%1 回の起動に、平均 %2、合計 %3 かかりました。</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Argument %1</source>
        <translation>引数 %1</translation>
    </message>
    <message>
        <source>The result holds no arguments of it.</source>
        <translation>この結果には、その引数が含まれていません。</translation>
    </message>
    <message>
        <source>Arguments are known only for a captured launch.</source>
        <translation>引数が分かるのは、キャプチャした起動だけです。</translation>
    </message>
    <message>
        <source>Open Source</source>
        <translation>ソースを開く</translation>
    </message>
    <message>
        <source>Try a Change…</source>
        <translation>変更を試す…</translation>
    </message>
    <message>
        <source>The kernel&apos;s page</source>
        <translation>カーネルのページ</translation>
    </message>
    <message>
        <source>%1, or %2 of the kernels&apos; time</source>
        <translation>%1 (全カーネルの時間の %2)</translation>
    </message>
    <message>
        <source>analysed</source>
        <translation>解析済み</translation>
    </message>
    <message>
        <source>Edit the kernel, and run its captured launch again.</source>
        <translation>カーネルを編集し、キャプチャした起動を再実行します。</translation>
    </message>
    <message>
        <source>This needs a captured launch. Analyse the kernel first.</source>
        <translation>キャプチャした起動が必要です。先にカーネルを解析してください。</translation>
    </message>
    <message>
        <source>%1 operations for each byte that it asks of local memory.</source>
        <translation>ローカルメモリに要求する 1 バイトあたり %1 演算です。</translation>
    </message>
    <message>
        <source>%1 operations for each byte that it asks of global memory.</source>
        <translation>グローバルメモリに要求する 1 バイトあたり %1 演算です。</translation>
    </message>
    <message>
        <source>%1 operations for each byte of its passes over local memory, as modelled.</source>
        <translation>モデル上、ローカルメモリのパスの 1 バイトあたり %1 演算です。</translation>
    </message>
    <message>
        <source>%1 operations for each byte of the global sectors that it touches, as modelled.</source>
        <translation>モデル上、アクセスするグローバルセクターの 1 バイトあたり %1 演算です。</translation>
    </message>
    <message>
        <source>%1 over %2: %3 for %4</source>
        <translation>%1 (サイズ %2): %3、時間 %4</translation>
    </message>
    <message>
        <source>GFLOPS or GINTOPS</source>
        <translation>GFLOPS または GINTOPS</translation>
    </message>
    <message>
        <source>Operations for each byte of global memory</source>
        <translation>グローバルメモリ 1 バイトあたりの演算数</translation>
    </message>
    <message>
        <source>Operations for each byte of global memory, or of local memory for a square</source>
        <translation>グローバルメモリ (四角はローカルメモリ) 1 バイトあたりの演算数</translation>
    </message>
    <message>
        <source>Operations for each byte of local memory</source>
        <translation>ローカルメモリ 1 バイトあたりの演算数</translation>
    </message>
    <message>
        <source>Kernels without operations, bytes or counts are only in the grid: %1.</source>
        <translation>演算、バイト、またはカウントのないカーネルは表にのみ表示されます: %1。</translation>
    </message>
    <message>
        <source>Writes %1</source>
        <translation>書き込み %1</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>読み取り %1</translation>
    </message>
    <message>
        <source>%1 efficient</source>
        <translation>効率 %1</translation>
    </message>
    <message>
        <source>%1 passes over the banks</source>
        <translation>バンクのパス数 %1</translation>
    </message>
    <message>
        <source>neighbours are %1 bytes apart</source>
        <translation>隣との間隔 %1 バイト</translation>
    </message>
    <message>
        <source>scattered</source>
        <translation>散在</translation>
    </message>
    <message>
        <source>Modelled for %1 lanes</source>
        <translation>%1 レーンでモデル化</translation>
    </message>
    <message>
        <source>Add these to the captured build options.</source>
        <translation>キャプチャしたビルドオプションにこれらを追加します。</translation>
    </message>
    <message>
        <source>Its output is different, and its summary and comparisons will say so.</source>
        <translation>出力が異なります。サマリーと比較にもそう表示されます。</translation>
    </message>
    <message>
        <source>The earlier variants were removed, as their output was compared as another type.</source>
        <translation>以前のバリアントは、出力を別の型として比較していたため削除しました。</translation>
    </message>
    <message>
        <source>Run %1 again first.</source>
        <translation>先に %1 をもう一度実行してください。</translation>
    </message>
    <message>
        <source>No variant can be checked, as the outputs of %1 could not be cleared. %2</source>
        <translation>%1 の出力を消去できなかったため、バリアントを検証できません。%2</translation>
    </message>
    <message>
        <source>No usual local size divides the global size. If the kernel checks its index against a count, try a global size that is rounded up.</source>
        <translation>グローバルサイズを割り切る一般的なローカルサイズがありません。カーネルがインデックスを個数と照合している場合は、切り上げたグローバルサイズを試してください。</translation>
    </message>
    <message>
        <source>The unchanged launch could not be measured again. %1</source>
        <translation>変更前の起動を再計測できませんでした。%1</translation>
    </message>
    <message>
        <source>The output of this variant is different from the original&apos;s. %1</source>
        <translation>このバリアントの出力は元の出力と異なります。%1</translation>
    </message>
    <message>
        <source>Nothing is recommended, as every variant failed.</source>
        <translation>すべてのバリアントが失敗したため、推奨はありません。</translation>
    </message>
    <message>
        <source>A faster variant differs in memory of no known type. If that holds floats, set the type for such memory, as with -output-type float.</source>
        <translation>より速いバリアントが、型の不明なメモリで異なっています。内容が浮動小数点数なら、-output-type float のように型を指定してください。</translation>
    </message>
    <message>
        <source>So short a launch can take much longer in a replay than in the program, which hides a small gain.</source>
        <translation>これほど短い起動は、リプレイではプログラム内よりずっと長くかかることがあり、小さな改善が隠れます。</translation>
    </message>
    <message>
        <source>These are times on %1, so they do not judge advice for another device. To see a variant&apos;s modelled figures, save it and compare it with the original.</source>
        <translation>これは %1 での時間なので、別のデバイス向けのアドバイスの評価にはなりません。バリアントのモデル値を見るには、保存して元と比較してください。</translation>
    </message>
    <message>
        <source>All other memory is the same.</source>
        <translation>ほかのメモリはすべて同じです。</translation>
    </message>
    <message>
        <source>%1 of its %2 buffers differ.</source>
        <translation>%2 個のバッファーのうち %1 個が異なります。</translation>
    </message>
    <message>
        <source>The files that the source includes are read from the disk, and may have changed.</source>
        <translation>ソースがインクルードするファイルはディスクから読まれるため、変更されている可能性があります。</translation>
    </message>
    <message>
        <source>This is a replay of the variant %1, so only its kernel is diagnosed.</source>
        <translation>これはバリアント %1 のリプレイなので、カーネルだけを診断します。</translation>
    </message>
    <message>
        <source>The number of ways is the mean of those accesses.</source>
        <translation>ウェイ数はこれらのアクセスの平均です。</translation>
    </message>
    <message>
        <source>One work item does a long stretch alone. Share it among the work-group. For a sum, use a tree reduction, in which half as many work items add two elements in each round.</source>
        <translation>1 つのワークアイテムが長い処理を単独で行っています。ワークグループで分担してください。合計には、ラウンドごとに半数のワークアイテムが 2 要素を加算するツリーリダクションを使います。</translation>
    </message>
    <message>
        <source>The program left that size to the runtime, and another runtime may choose better.</source>
        <translation>プログラムはこのサイズをランタイムに任せています。別のランタイムならより良く選ぶかもしれません。</translation>
    </message>
    <message>
        <source>Write a power with a small whole exponent as a product, such as x * x.</source>
        <translation>指数が小さな整数のべき乗は、x * x のように積で書いてください。</translation>
    </message>
    <message>
        <source>The compiler spills %1 for each thread of %2.</source>
        <translation>コンパイラーは %2 のスレッドごとに %1 をスピルします。</translation>
    </message>
    <message>
        <source>Swap the last two indices of the id, and the sides of the range with them. In SYCL the last index changes fastest, so neighbours will then use the same or neighbouring elements of %1.</source>
        <translation>id の最後の 2 つのインデックスと、範囲の対応する辺を入れ替えてください。SYCL では最後のインデックスが最も速く変わるため、隣同士が %1 の同じ要素か隣接する要素を使うようになります。</translation>
    </message>
    <message>
        <source>Swap get_global_id(0) and get_global_id(1), and the sides of the work size with them, so that neighbours use the same or neighbouring elements of %1.</source>
        <translation>get_global_id(0) と get_global_id(1)、およびワークサイズの対応する辺を入れ替えて、隣同士が %1 の同じ要素か隣接する要素を使うようにしてください。</translation>
    </message>
    <message>
        <source>Neighbouring work items go down a column of %1, but along a row of another array, so another order of the ids would only move the fault. If this is a transpose, copy rows into a tile in local memory, wait at a barrier, and take the tile&apos;s columns out. Otherwise store %1 transposed.</source>
        <translation>隣接するワークアイテムは %1 では列方向に、別の配列では行方向に進むため、id の順序を変えても問題が移るだけです。転置であれば、行をローカルメモリのタイルにコピーし、バリアで待ってから、タイルの列を取り出してください。そうでなければ %1 を転置して格納してください。</translation>
    </message>
    <message>
        <source>Each work item uses %2 of %1 in several small accesses. Make them one access of a vector type.</source>
        <translation>各ワークアイテムは %1 の %2 を複数の小さなアクセスで使っています。ベクトル型の 1 回のアクセスにまとめてください。</translation>
    </message>
    <message>
        <source>Each work item walks its own row of %1. Interleave the rows, so that element k of row i is at [k * rows + i]. If the layout must stay, let neighbouring work items share a row. If the elements are independent, a loop that steps by the global size does that.</source>
        <translation>各ワークアイテムは %1 の自分の行をたどっています。行 i の要素 k が [k * rows + i] になるよう行をインターリーブしてください。配置を変えられない場合は、隣接するワークアイテムで 1 行を分担します。要素が独立なら、グローバルサイズずつ進むループで実現できます。</translation>
    </message>
    <message>
        <source>Its launches would take %1 less. The run would gain under half of that, as it then waits for other work.</source>
        <translation>起動時間は %1 短くなります。ただしその後はほかの処理を待つため、実行全体の短縮はその半分未満です。</translation>
    </message>
    <message>
        <source>The replayed launch had another work-group size.</source>
        <translation>リプレイした起動はワークグループサイズが異なります。</translation>
    </message>
    <message>
        <source>Caches give it more than global memory could: %1 of the nearest cache&apos;s peak.</source>
        <translation>キャッシュがグローバルメモリの能力以上を供給しています。最も近いキャッシュのピークの %1 です。</translation>
    </message>
    <message>
        <source>It asks for %1 of what global memory can give, and caches may serve much of that.</source>
        <translation>グローバルメモリが供給できる量の %1 を要求しています。その多くはキャッシュが供給している可能性があります。</translation>
    </message>
    <message>
        <source>On a GPU, it would need only %1 of the sectors that it touches.</source>
        <translation>GPU では、触れるセクターのうち必要なのは %1 だけです。</translation>
    </message>
    <message>
        <source>On a GPU, bank conflicts would make an access take %1 passes.</source>
        <translation>GPU では、バンク競合により 1 回のアクセスに %1 パスかかります。</translation>
    </message>
    <message>
        <source>On a GPU, branches would leave only %1 of the lanes active.</source>
        <translation>GPU では、分岐によりアクティブなレーンは %1 だけになります。</translation>
    </message>
    <message>
        <source>Make its work-groups larger.</source>
        <translation>ワークグループを大きくしてください。</translation>
    </message>
    <message>
        <source>Spread the same work over more work items and work-groups.</source>
        <translation>同じ処理をより多くのワークアイテムとワークグループに分散してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a variant whose output is different, so it may be wrong.</source>
        <translation>「%1」は出力が異なるバリアントなので、誤っている可能性があります。</translation>
    </message>
    <message>
        <source>Floating-point operations of all its launches. In a kernel analysis, the one counted launch stands for each.</source>
        <translation>すべての起動の浮動小数点演算数。カーネル解析では、カウントした 1 回の起動が各起動を代表します。</translation>
    </message>
    <message>
        <source>%1 does not pass the filter.</source>
        <translation>%1 はフィルターを通りません。</translation>
    </message>
    <message>
        <source>Roofline chart</source>
        <translation>ルーフライン図</translation>
    </message>
    <message>
        <source>Different addresses of the atomic in the traced work-groups: %1</source>
        <translation>トレースしたワークグループでのアトミック操作の異なるアドレス数: %1</translation>
    </message>
    <message>
        <source>By default, text, or html for a file named *.html.</source>
        <translation>既定は text です。ファイル名が *.html の場合は html です。</translation>
    </message>
    <message>
        <source>Replayed variants</source>
        <translation>リプレイしたバリアント</translation>
    </message>
    <message>
        <source>A is %1, and B is %2.</source>
        <translation>A は %1、B は %2 です。</translation>
    </message>
    <message>
        <source>It shows %1 of %2 rows.</source>
        <translation>%2 行のうち %1 行を表示しています。</translation>
    </message>
    <message>
        <source>[Queuescope left out %L1 bytes of output here.]</source>
        <translation>[Queuescope はここで %L1 バイトの出力を省略しました。]</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>There is no such program.</source>
        <translation>そのようなプログラムはありません。</translation>
    </message>
    <message>
        <source>There is no such program in PATH or in the working folder.</source>
        <translation>PATH にも作業フォルダーにも、そのようなプログラムはありません。</translation>
    </message>
    <message>
        <source>This is a folder, not a program.</source>
        <translation>これはプログラムではなくフォルダーです。</translation>
    </message>
    <message>
        <source>This file is not executable. &apos;chmod +x&apos; makes it so.</source>
        <translation>このファイルは実行可能ではありません。&apos;chmod +x&apos; で実行可能になります。</translation>
    </message>
    <message>
        <source>Cannot keep the program&apos;s output in &apos;%1&apos;: %2.</source>
        <translation>プログラムの出力を &apos;%1&apos; に保存できません: %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a folder that you may write to.</source>
        <translation>&apos;%1&apos; は書き込み可能なフォルダーではありません。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>そのようなフォルダーはありません。</translation>
    </message>
    <message>
        <source>The check failed</source>
        <translation>確認に失敗しました</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>変更あり: %1</translation>
    </message>
    <message>
        <source>What do you want to know?</source>
        <translation>何を知りたいですか?</translation>
    </message>
    <message>
        <source>Correct the errors above.</source>
        <translation>上のエラーを修正してください。</translation>
    </message>
    <message>
        <source>Stop after</source>
        <translation>停止までの時間</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境変数</translation>
    </message>
    <message>
        <source>Duration and pause</source>
        <translation>時間と一時停止</translation>
    </message>
    <message>
        <source>Results folder</source>
        <translation>結果フォルダー</translation>
    </message>
    <message>
        <source>Nothing is recorded until you press Resume</source>
        <translation>「再開」を押すまで何も記録されません</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>Nothing added</source>
        <translation>追加なし</translation>
    </message>
    <message>
        <source>The current folder</source>
        <translation>現在のフォルダー</translation>
    </message>
    <message>
        <source>The defaults of %1</source>
        <translation>%1 の既定値</translation>
    </message>
    <message>
        <source>stops after %L1 s</source>
        <translation>%L1 s 後に停止</translation>
    </message>
    <message>
        <source>starts paused</source>
        <translation>一時停止状態で開始</translation>
    </message>
    <message>
        <source>no child processes</source>
        <translation>子プロセスは対象外</translation>
    </message>
    <message>
        <source>Until you detach</source>
        <translation>デタッチするまで</translation>
    </message>
    <message>
        <source>Until the program ends</source>
        <translation>プログラムが終了するまで</translation>
    </message>
    <message>
        <source>PID</source>
        <translation>PID</translation>
    </message>
    <message>
        <source>None of your running processes matches.</source>
        <translation>実行中の自分のプロセスに一致するものはありません。</translation>
    </message>
    <message>
        <source>Choose one of these processes.</source>
        <translation>これらのプロセスから 1 つ選択してください。</translation>
    </message>
    <message>
        <source>Search by name, PID or arguments</source>
        <translation>名前、PID、引数で検索</translation>
    </message>
    <message>
        <source>The name or PID of a process there</source>
        <translation>接続先のプロセスの名前または PID</translation>
    </message>
    <message>
        <source>Where to look for files that have moved since the run</source>
        <translation>実行後に移動したファイルを探す場所</translation>
    </message>
    <message>
        <source>A&amp;ttach to a running process</source>
        <translation>実行中のプロセスにアタッチ(&amp;T)</translation>
    </message>
    <message>
        <source>Start a pro&amp;gram</source>
        <translation>プログラムを起動(&amp;G)</translation>
    </message>
    <message>
        <source>The process runs on when the collection ends</source>
        <translation>収集が終了してもプロセスは実行を続けます</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>作業フォルダー</translation>
    </message>
    <message>
        <source>Where does the time go?</source>
        <translation>どこに時間がかかっているか?</translation>
    </message>
    <message>
        <source>Start here. One run, traced and sampled.</source>
        <translation>まずはここから。1 回の実行でトレースとサンプリング。</translation>
    </message>
    <message>
        <source>Why is a kernel slow?</source>
        <translation>カーネルはなぜ遅いか?</translation>
    </message>
    <message>
        <source>Runs the program twice, then replays kernels.</source>
        <translation>プログラムを 2 回実行し、カーネルをリプレイ。</translation>
    </message>
    <message>
        <source>What runs when on each queue?</source>
        <translation>各キューでいつ何が動くか?</translation>
    </message>
    <message>
        <source>One run, traced only: the least overhead.</source>
        <translation>1 回の実行でトレースのみ。オーバーヘッドは最小。</translation>
    </message>
    <message>
        <source>How near the peak are the kernels?</source>
        <translation>カーネルはピークにどれだけ近いか?</translation>
    </message>
    <message>
        <source>Runs the program twice, once much slower.</source>
        <translation>プログラムを 2 回実行。うち 1 回は大幅に低速。</translation>
    </message>
    <message>
        <source>Why does the device sit idle?</source>
        <translation>デバイスはなぜアイドルか?</translation>
    </message>
    <message>
        <source>One run, with the host&apos;s stacks but no counters.</source>
        <translation>1 回の実行。ホストのスタックあり、カウンターなし。</translation>
    </message>
    <message>
        <source>Which CPU code is hot?</source>
        <translation>どの CPU コードが高負荷か?</translation>
    </message>
    <message>
        <source>One run, sampled only: no GPU data.</source>
        <translation>1 回の実行でサンプリングのみ。GPU データなし。</translation>
    </message>
    <message>
        <source>All, or a list such as blur*,sum</source>
        <translation>すべて、または blur*,sum などのリスト</translation>
    </message>
    <message>
        <source>Kernel lines</source>
        <translation>カーネルの行</translation>
    </message>
    <message>
        <source>SIMD width</source>
        <translation>SIMD 幅</translation>
    </message>
    <message>
        <source>Counted run&apos;s timeout</source>
        <translation>カウント実行のタイムアウト</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>GPU counters</source>
        <translation>GPU カウンター</translation>
    </message>
    <message>
        <source>GPU sample interval</source>
        <translation>GPU のサンプル間隔</translation>
    </message>
    <message>
        <source> µs</source>
        <translation> µs</translation>
    </message>
    <message>
        <source>CPU sampler</source>
        <translation>CPU サンプラー</translation>
    </message>
    <message>
        <source>CPU sample interval</source>
        <translation>CPU のサンプル間隔</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Trace API calls</source>
        <translation>API 呼び出しをトレース</translation>
    </message>
    <message>
        <source>Device usage</source>
        <translation>デバイスの稼働状況</translation>
    </message>
    <message>
        <source>CPU stacks</source>
        <translation>CPU スタック</translation>
    </message>
    <message>
        <source>Call sites</source>
        <translation>呼び出し元</translation>
    </message>
    <message>
        <source>Skip cache flushes</source>
        <translation>キャッシュのフラッシュを省略</translation>
    </message>
    <message>
        <source>&amp;Report as HTML…</source>
        <translation>レポートを HTML で保存(&amp;R)…</translation>
    </message>
    <message>
        <source>Profile your own program, here or on another machine.</source>
        <translation>自分のプログラムを、このマシンまたは別のマシンでプロファイルします。</translation>
    </message>
    <message>
        <source>Open a result that was collected before.</source>
        <translation>以前に収集した結果を開きます。</translation>
    </message>
    <message>
        <source>Try it out on a small program that comes with Queuescope.</source>
        <translation>Queuescope に付属する小さなプログラムで試します。</translation>
    </message>
    <message>
        <source>Look around a finished kernel analysis. This needs no GPU.</source>
        <translation>完了済みのカーネル解析を見てみます。GPU は不要です。</translation>
    </message>
    <message>
        <source>&amp;Run Again</source>
        <translation>再実行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Change and Run Again…</source>
        <translation>変更して再実行(&amp;C)…</translation>
    </message>
    <message>
        <source>Run the same analysis again, into a new result (%1)</source>
        <translation>同じ解析を再実行し、新しい結果に保存 (%1)</translation>
    </message>
    <message>
        <source>It cannot be run again from here, as %1.</source>
        <translation>ここからは再実行できません: %1。</translation>
    </message>
    <message>
        <source>Apply this now? The results are opened again, without their filters and comparisons, and exports are cancelled. Otherwise it applies at the next start.</source>
        <translation>今すぐ適用しますか? 結果はフィルターと比較なしで開き直され、エクスポートはキャンセルされます。今すぐ適用しない場合は、次回の起動時に適用されます。</translation>
    </message>
    <message>
        <source>This run did not trace OpenCL or Level Zero.</source>
        <translation>この実行では OpenCL も Level Zero もトレースしていません。</translation>
    </message>
    <message>
        <source>This run did not sample the CPU.</source>
        <translation>この実行では CPU をサンプリングしていません。</translation>
    </message>
    <message>
        <source>This run did not record the devices&apos; metrics.</source>
        <translation>この実行ではデバイスのメトリクスを記録していません。</translation>
    </message>
    <message>
        <source>This run did not read the GPU&apos;s hardware counters.</source>
        <translation>この実行では GPU のハードウェアカウンターを読み取っていません。</translation>
    </message>
    <message>
        <source>This run did not count the kernels&apos; operations and bytes.</source>
        <translation>この実行ではカーネルの演算数とバイト数をカウントしていません。</translation>
    </message>
    <message>
        <source>This run did not capture a launch to replay.</source>
        <translation>この実行ではリプレイ用の起動をキャプチャしていません。</translation>
    </message>
    <message>
        <source>This run did not sample the CPU, so no line has a time.</source>
        <translation>この実行では CPU をサンプリングしていないため、どの行にも時間がありません。</translation>
    </message>
    <message>
        <source>Run Again as %1…</source>
        <translation>%1 として再実行…</translation>
    </message>
    <message>
        <source>The window cannot collect that, as %1.</source>
        <translation>ウィンドウからは収集できません: %1。</translation>
    </message>
    <message>
        <source>Run the program as a single process, with:</source>
        <translation>次のコマンドで、プログラムを単一のプロセスとして実行してください:</translation>
    </message>
    <message>
        <source>Start the program with:</source>
        <translation>次のコマンドでプログラムを起動してください:</translation>
    </message>
    <message>
        <source>The program has written nothing.</source>
        <translation>プログラムは何も出力していません。</translation>
    </message>
    <message>
        <source>Compare with %1</source>
        <translation>%1 と比較</translation>
    </message>
    <message>
        <source>The program runs on while nothing is recorded</source>
        <translation>記録を止めている間もプログラムは実行を続けます</translation>
    </message>
    <message>
        <source>Put a numbered line on the timeline</source>
        <translation>タイムラインに番号付きの線を入れます</translation>
    </message>
    <message>
        <source>End the program, and keep the result</source>
        <translation>プログラムを終了し、結果を残します</translation>
    </message>
    <message>
        <source>Groups of views</source>
        <translation>ビューのグループ</translation>
    </message>
    <message>
        <source>What bounds the run, and what to do about it</source>
        <translation>実行の律速要因とその対策</translation>
    </message>
    <message>
        <source>What to change, and what each change would save</source>
        <translation>変更すべき点と、各変更で短縮できる時間</translation>
    </message>
    <message>
        <source>What ran when, on every queue and thread</source>
        <translation>各キューと各スレッドで、いつ何が動いたか</translation>
    </message>
    <message>
        <source>Tasks, CPU functions and buffers, by their cost</source>
        <translation>タスク、CPU 関数、バッファーをコスト順に表示</translation>
    </message>
    <message>
        <source>The call tree, with CPU time or device time</source>
        <translation>CPU 時間またはデバイス時間付きの呼び出しツリー</translation>
    </message>
    <message>
        <source>Who calls a function, and what it calls</source>
        <translation>関数の呼び出し元と呼び出し先</translation>
    </message>
    <message>
        <source>The call tree as bars</source>
        <translation>呼び出しツリーをバーで表示</translation>
    </message>
    <message>
        <source>The time in each OpenCL or Level Zero function</source>
        <translation>OpenCL または Level Zero の各関数の時間</translation>
    </message>
    <message>
        <source>How busy each device was, and its counters</source>
        <translation>各デバイスの稼働状況とカウンター</translation>
    </message>
    <message>
        <source>What limits one kernel</source>
        <translation>個々のカーネルの律速要因</translation>
    </message>
    <message>
        <source>How near each kernel is to its device&apos;s limits</source>
        <translation>各カーネルがデバイスの限界にどれだけ近いか</translation>
    </message>
    <message>
        <source>Edit a kernel and time it, without running the program</source>
        <translation>プログラムを実行せずに、カーネルを編集して計時</translation>
    </message>
    <message>
        <source>Kernel and host code, with the cost of each line</source>
        <translation>カーネルとホストのコード、および各行のコスト</translation>
    </message>
    <message>
        <source>Run details</source>
        <translation>実行の詳細</translation>
    </message>
    <message>
        <source>How far the result can be trusted</source>
        <translation>結果をどこまで信頼できるか</translation>
    </message>
    <message>
        <source>What the program printed</source>
        <translation>プログラムが出力した内容</translation>
    </message>
    <message>
        <source>What changed since another run</source>
        <translation>別の実行から変わった点</translation>
    </message>
    <message>
        <source>See why an OpenCL, SYCL or Level Zero program is slow, down to the kernel&apos;s line. Your program needs no change, and you need no root.</source>
        <translation>OpenCL、SYCL、Level Zero のプログラムが遅い理由を、カーネルの行単位まで調べられます。プログラムの変更も root 権限も不要です。</translation>
    </message>
    <message>
        <source>It was moved or deleted.</source>
        <translation>移動または削除されています。</translation>
    </message>
    <message>
        <source>A row of this view, or what is pinned above its rows, is higher than a page.</source>
        <translation>このビューの行、または行の上に固定された部分が、1 ページの高さを超えています。</translation>
    </message>
    <message>
        <source>The view changed while it was being exported. Try again.</source>
        <translation>エクスポート中にビューが変化しました。もう一度試してください。</translation>
    </message>
    <message>
        <source>This view would fill about %1 pages, and the limit for a PDF is %2. Narrow the filter or the search, or export the table as CSV.</source>
        <translation>このビューは約 %1 ページになりますが、PDF の上限は %2 ページです。フィルターや検索で絞り込むか、表を CSV でエクスポートしてください。</translation>
    </message>
    <message>
        <source>Part of this page&apos;s content did not fit, and is cut off.</source>
        <translation>このページの内容の一部は収まらず、切れています。</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>ビルドオプション</translation>
    </message>
    <message>
        <source>They follow the options that the program gave.</source>
        <translation>プログラムが指定したオプションの後に追加されます。</translation>
    </message>
    <message>
        <source>such as TILE=8,16,32</source>
        <translation>例: TILE=8,16,32</translation>
    </message>
    <message>
        <source>such as -cl-fast-relaxed-math</source>
        <translation>例: -cl-fast-relaxed-math</translation>
    </message>
    <message>
        <source>Search the timeline (%1)</source>
        <translation>タイムラインを検索 (%1)</translation>
    </message>
    <message>
        <source>Search the text (%1)</source>
        <translation>テキストを検索 (%1)</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>%L1 件</translation>
    </message>
    <message>
        <source>&amp;List of Results</source>
        <translation>結果の一覧(&amp;R)</translation>
    </message>
    <message>
        <source>Next View</source>
        <translation>次のビュー</translation>
    </message>
    <message>
        <source>Previous View</source>
        <translation>前のビュー</translation>
    </message>
    <message>
        <source>In the &amp;Source</source>
        <translation>ソース内(&amp;S)</translation>
    </message>
    <message>
        <source>Reformat</source>
        <translation>整形</translation>
    </message>
    <message>
        <source>Go to Function</source>
        <translation>関数へ移動</translation>
    </message>
    <message>
        <source>Go to Line…</source>
        <translation>行へ移動…</translation>
    </message>
    <message>
        <source>%1 (no data)</source>
        <translation>%1 (データなし)</translation>
    </message>
    <message>
        <source>In %1, %2 of the %3 traced work-groups meet at each address, at %4. Work-groups of %5 are too small to combine their values.</source>
        <translation>%1 では、%4 で、トレースした %3 個のワークグループのうち %2 個が各アドレスに集中します。サイズ %5 のワークグループは、値をまとめるには小さすぎます。</translation>
    </message>
    <message>
        <source>First use larger work-groups, such as %1.</source>
        <translation>まず、%1 などの大きいワークグループを使ってください。</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1 内</translation>
    </message>
    <message>
        <source>The preprocessor left out the pale lines.</source>
        <translation>薄い色の行はプリプロセッサーが除外したものです。</translation>
    </message>
    <message>
        <source>Made by Queuescope %1.</source>
        <translation>Queuescope %1 で作成。</translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>デバイス %1 台</translation>
    </message>
    <message>
        <source>Profile of %1</source>
        <translation>%1 のプロファイル</translation>
    </message>
    <message>
        <source>The table has %1 rows, and a page holds at most %2. Use -limit, or -format csv.</source>
        <translation>表は %1 行ありますが、1 ページに入るのは最大 %2 行です。-limit または -format csv を使ってください。</translation>
    </message>
    <message>
        <source>A dot&apos;s size is its time. Its dotted line rises to the roof that bounds it.</source>
        <translation>点の大きさは時間を表します。点線は、その点を律速するルーフまで伸びています。</translation>
    </message>
    <message>
        <source>The answer rests on the figures in bold.</source>
        <translation>判定は太字の指標に基づいています。</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows.</source>
        <translation>%2 行のうち最初の %1 行です。</translation>
    </message>
    <message>
        <source>There are no commands, calls or thread states to draw.</source>
        <translation>描画するコマンド、呼び出し、スレッドの状態がありません。</translation>
    </message>
    <message>
        <source>Each pixel is %1, and has the colour of what fills most of it. Pale means partly idle. Graphs reach from 0 to 100%.</source>
        <translation>1 ピクセルは %1 で、その中で最も多くを占めるものの色で表示します。薄い色は一部がアイドルであることを示します。グラフの範囲は 0 から 100% です。</translation>
    </message>
    <message>
        <source>Outside the filter</source>
        <translation>フィルター対象外</translation>
    </message>
    <message>
        <source>It shows the %1 busiest of %2 queues.</source>
        <translation>%2 個のキューのうち、高負荷の %1 個を表示しています。</translation>
    </message>
    <message>
        <source>It shows %1 of %2 active threads.</source>
        <translation>%2 個のアクティブなスレッドのうち %1 個を表示しています。</translation>
    </message>
    <message>
        <source>Device working</source>
        <translation>デバイス処理中</translation>
    </message>
    <message>
        <source>Device stalled</source>
        <translation>デバイスストール</translation>
    </message>
    <message>
        <source>Launching</source>
        <translation>起動中</translation>
    </message>
    <message>
        <source>Other call</source>
        <translation>その他の呼び出し</translation>
    </message>
    <message>
        <source>Library or runtime</source>
        <translation>ライブラリー/ランタイム</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>アノテーション</translation>
    </message>
    <message>
        <source>Device memory</source>
        <translation>デバイスメモリ</translation>
    </message>
    <message>
        <source>Clock and power</source>
        <translation>クロックと電力</translation>
    </message>
    <message>
        <source>Commands in the queue</source>
        <translation>キュー内のコマンド</translation>
    </message>
    <message>
        <source>One of these is a replay of a single launch, so the whole runs do not compare.</source>
        <translation>一方は 1 回の起動のリプレイなので、実行全体は比較できません。</translation>
    </message>
    <message>
        <source>Kernel versions compares them launch for launch.</source>
        <translation>「カーネルのバージョン」では起動単位で比較できます。</translation>
    </message>
    <message>
        <source>The filter leaves no time of one of the runs.</source>
        <translation>フィルターを適用すると、一方の実行の時間が残りません。</translation>
    </message>
    <message>
        <source>The runs have no kernel in common. A took %1, and B %2.</source>
        <translation>2 つの実行に共通のカーネルはありません。A は %1、B は %2 かかりました。</translation>
    </message>
    <message>
        <source>Further Findings</source>
        <translation>その他の所見</translation>
    </message>
    <message>
        <source>Advice that would save less is left out: %1.</source>
        <translation>短縮時間がより小さいアドバイス %1 件は省略しています。</translation>
    </message>
    <message>
        <source>The filter&apos;s time range lies outside the run.</source>
        <translation>フィルターの時間範囲が実行の範囲外です。</translation>
    </message>
    <message>
        <source>The filter&apos;s time range</source>
        <translation>フィルターの時間範囲</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>実行全体</translation>
    </message>
    <message>
        <source>From the first command to the last</source>
        <translation>最初のコマンドから最後のコマンドまで</translation>
    </message>
    <message>
        <source>Hottest Host Lines</source>
        <translation>上位のホストの行</translation>
    </message>
    <message>
        <source>No sample fell on host code that has line information. Build the program with -g.</source>
        <translation>行情報のあるホストコードにはサンプルがありません。プログラムを -g 付きでビルドしてください。</translation>
    </message>
    <message>
        <source>These cover the whole run. Most figures that are 0 are left out.</source>
        <translation>これらは実行全体の値です。値が 0 の項目はほとんど省略しています。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>This report is filtered. It covers only: %1.</source>
        <translation>このレポートはフィルターされています。対象は次のみです: %1。</translation>
    </message>
    <message>
        <source>Its source is not in the result. For SYCL, compile with -g -O2. If the files have moved, pass -source-search-dir.</source>
        <translation>ソースが結果に含まれていません。SYCL では -g -O2 でコンパイルしてください。ファイルを移動した場合は -source-search-dir を指定してください。</translation>
    </message>
    <message>
        <source>The chart has the %1 longest of %2 kernels and work sizes.</source>
        <translation>図には、カーネルとワークサイズの組 %2 件のうち、時間の長い %1 件を表示しています。</translation>
    </message>
    <message>
        <source>Hottest Kernels</source>
        <translation>上位のカーネル</translation>
    </message>
    <message>
        <source>No kernel that passes the filter has operations, bytes and a rate. The analysis type roofline collects them.</source>
        <translation>フィルターに一致するカーネルに、演算数、バイト数、速度がそろったものはありません。これらは解析タイプ roofline で収集できます。</translation>
    </message>
    <message>
        <source>Kernels and work sizes without counts or times are left out: %1.</source>
        <translation>カウントまたは時間のないカーネルとワークサイズの組は省略しています: %1。</translation>
    </message>
    <message>
        <source>The source looked generated, and is reformatted. A row has the number of its first line, and the figures of all its lines.</source>
        <translation>ソースは自動生成されたものと見られるため、整形しています。表の各行には、元の最初の行の番号と、含まれるすべての行の数値を示します。</translation>
    </message>
    <message>
        <source>The kernel is long, so only a part of it is shown.</source>
        <translation>カーネルが長いため、一部だけを表示しています。</translation>
    </message>
    <message>
        <source>Times are estimates: the kernel&apos;s time, shared out among its lines (%1).</source>
        <translation>時間は推定値で、カーネルの時間を各行に配分したものです (%1)。</translation>
    </message>
    <message>
        <source>Times are estimated from samples of the CPU, and add up over its threads.</source>
        <translation>時間は CPU のサンプルからの推定値で、各スレッドの合計です。</translation>
    </message>
    <message>
        <source>Its lines have counts, but no times.</source>
        <translation>各行にカウントはありますが、時間はありません。</translation>
    </message>
    <message>
        <source>Accesses and lanes are not measured, but modelled for %1 lanes.</source>
        <translation>アクセスとレーンは実測ではなく、%1 レーンでモデル化したものです。</translation>
    </message>
    <message>
        <source>These lines have %1 of its time.</source>
        <translation>これらの行がカーネルの時間の %1 を占めます。</translation>
    </message>
    <message>
        <source>Its number in the file.</source>
        <translation>ファイル内の行番号です。</translation>
    </message>
    <message>
        <source>Estimate: the kernel&apos;s time on this line.</source>
        <translation>推定値: この行でのカーネルの時間です。</translation>
    </message>
    <message>
        <source>Its share of the kernel&apos;s time.</source>
        <translation>カーネルの時間に占める割合です。</translation>
    </message>
    <message>
        <source>The summary, advice, kernels with their source, and diagnostics, to send to others.</source>
        <translation>概要、アドバイス、ソース付きのカーネル、診断をまとめた共有用レポート。</translation>
    </message>
    <message>
        <source>Those that ran in any part of the range.</source>
        <translation>範囲内で一部でも実行されたコマンドです。</translation>
    </message>
    <message>
        <source>Each transfer counts in full.</source>
        <translation>各転送は全量を数えます。</translation>
    </message>
    <message>
        <source>PoCL worker</source>
        <translation>PoCL ワーカー</translation>
    </message>
    <message>
        <source>TBB worker</source>
        <translation>TBB ワーカー</translation>
    </message>
    <message>
        <source>Intel helper</source>
        <translation>Intel ヘルパー</translation>
    </message>
    <message>
        <source>NVIDIA helper</source>
        <translation>NVIDIA ヘルパー</translation>
    </message>
    <message>
        <source>AMD helper</source>
        <translation>AMD ヘルパー</translation>
    </message>
    <message>
        <source>SYCL helper</source>
        <translation>SYCL ヘルパー</translation>
    </message>
    <message>
        <source>Time blocked</source>
        <translation>ブロック時間</translation>
    </message>
    <message>
        <source>How long the thread stayed blocked.</source>
        <translation>スレッドがブロックされていた時間です。</translation>
    </message>
    <message>
        <source>Sampled time</source>
        <translation>サンプリング時間</translation>
    </message>
    <message>
        <source>The time that the samples stand for, with any preemption between them.</source>
        <translation>サンプルが表す時間で、その間のプリエンプトも含みます。</translation>
    </message>
    <message>
        <source>The thread&apos;s CPU samples in this time.</source>
        <translation>この時間内のスレッドの CPU サンプルです。</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>スタック</translation>
    </message>
    <message>
        <source>The function and its callers, where the bar was chosen.</source>
        <translation>バーを選択した位置での、関数とその呼び出し元です。</translation>
    </message>
    <message>
        <source>Calling</source>
        <translation>呼び出し先</translation>
    </message>
    <message>
        <source>What it had called there, down to the innermost function.</source>
        <translation>その位置で呼び出していた関数を、最も内側まで示します。</translation>
    </message>
    <message>
        <source>Show on Timeline</source>
        <translation>タイムラインに表示</translation>
    </message>
    <message>
        <source>Open Kernel</source>
        <translation>カーネルを開く</translation>
    </message>
    <message>
        <source>Try a Change</source>
        <translation>変更を試す</translation>
    </message>
    <message>
        <source>Saves about %1</source>
        <translation>約 %1 短縮</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>アイドル時間</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>変更すべき点</translation>
    </message>
    <message>
        <source>Each by itself, so savings may overlap. The bar is its share of the elapsed time.</source>
        <translation>それぞれ単独での値なので、短縮時間は重複することがあります。バーは経過時間に占める割合です。</translation>
    </message>
    <message>
        <source>Details of the advice</source>
        <translation>アドバイスの詳細</translation>
    </message>
    <message>
        <source>this is a saved variant</source>
        <translation>保存されたバリアントです</translation>
    </message>
    <message>
        <source>No filter. Right-click a row or a lane to add one.</source>
        <translation>フィルターなし。行またはレーンを右クリックして追加します。</translation>
    </message>
    <message>
        <source>It has no time budget.</source>
        <translation>時間の内訳はありません。</translation>
    </message>
    <message>
        <source>A: %1 (baseline)</source>
        <translation>A: %1 (ベースライン)</translation>
    </message>
    <message>
        <source>B: %1</source>
        <translation>B: %1</translation>
    </message>
    <message>
        <source>Launch intervals</source>
        <translation>起動間隔</translation>
    </message>
    <message>
        <source>Chance could make a change of %1.</source>
        <translation>%1 の変化は偶然でも生じえます。</translation>
    </message>
    <message>
        <source>Median time: %1</source>
        <translation>時間の中央値: %1</translation>
    </message>
    <message>
        <source>The time from one launch of a kernel to its next.</source>
        <translation>カーネルの起動から次の起動までの時間です。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Double-click a kernel to compare its two versions.</source>
        <translation>カーネルをダブルクリックすると、2 つのバージョンを比較します。</translation>
    </message>
    <message>
        <source>Time A</source>
        <translation>時間 A</translation>
    </message>
    <message>
        <source>The total time in the baseline.</source>
        <translation>ベースラインでの合計時間です。</translation>
    </message>
    <message>
        <source>Time B</source>
        <translation>時間 B</translation>
    </message>
    <message>
        <source>The total time in the run that is compared with the baseline.</source>
        <translation>ベースラインと比較する実行での合計時間です。</translation>
    </message>
    <message>
        <source>less | more</source>
        <translation>減少 | 増加</translation>
    </message>
    <message>
        <source>The difference. The device&apos;s work has one scale, and the host&apos;s another.</source>
        <translation>差です。デバイスの処理とホストの処理では目盛りが異なります。</translation>
    </message>
    <message>
        <source>Whether the change is more than chance could make. If that is not known, it is grey.</source>
        <translation>変化が偶然の範囲を超えているかどうかを示します。不明な場合は灰色になります。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>The number of launches or calls, in A and then in B.</source>
        <translation>起動または呼び出しの回数を、A、B の順に示します。</translation>
    </message>
    <message>
        <source>A is %1, the baseline. B is %2.</source>
        <translation>A は %1 (ベースライン)、B は %2 です。</translation>
    </message>
    <message>
        <source>%1: the longest %2 of %3</source>
        <translation>%1: %3 件中、時間の長い %2 件</translation>
    </message>
    <message>
        <source>On the device</source>
        <translation>デバイス上</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>CPU 上</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1 selected, from %2 to %3</source>
        <translation>%1 を選択中 (%2 から %3 まで)</translation>
    </message>
    <message>
        <source>Statistics of a range</source>
        <translation>範囲の統計</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Host and device working</source>
        <translation>ホストとデバイスが処理中</translation>
    </message>
    <message>
        <source>Blank in the first %1 rows.</source>
        <translation>最初の %1 行では空です。</translation>
    </message>
    <message>
        <source>Blank in every row.</source>
        <translation>すべての行で空です。</translation>
    </message>
    <message>
        <source>Every row has &quot;%1&quot;.</source>
        <translation>すべての行が「%1」です。</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>すべて表示(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>リセット(&amp;R)</translation>
    </message>
    <message>
        <source>An export has all columns.</source>
        <translation>エクスポートにはすべての列が含まれます。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>&amp;Hide %1</source>
        <translation>%1 を非表示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Choose Columns…</source>
        <translation>列を選択(&amp;C)…</translation>
    </message>
    <message>
        <source>%1, %2 of the whole</source>
        <translation>%1、全体の %2</translation>
    </message>
    <message>
        <source>Copy with &amp;Headings</source>
        <translation>見出し付きでコピー(&amp;H)</translation>
    </message>
    <message>
        <source>Start at the program&apos;s own code</source>
        <translation>プログラム自身のコードから開始</translation>
    </message>
    <message>
        <source>The program&apos;s own code</source>
        <translation>プログラム自身のコード</translation>
    </message>
    <message>
        <source>&amp;Copy Row</source>
        <translation>行をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>行へ移動</translation>
    </message>
    <message>
        <source>Line, from 1 to %1:</source>
        <translation>行番号 (1 から %1):</translation>
    </message>
    <message>
        <source>left out by the preprocessor</source>
        <translation>プリプロセッサーが除外</translation>
    </message>
    <message>
        <source>figures are for all of line %1</source>
        <translation>数値は %1 行目全体のもの</translation>
    </message>
    <message>
        <source>Lines %1 to %2 of the original text</source>
        <translation>元のテキストの %1 行目から %2 行目</translation>
    </message>
    <message>
        <source>The preprocessor left this code out.</source>
        <translation>このコードはプリプロセッサーが除外しました。</translation>
    </message>
    <message>
        <source>Line %1 was measured as a whole, so its figures cannot be divided among its rows.</source>
        <translation>%1 行目は全体として測定されたため、数値を整形後の各行に分けることはできません。</translation>
    </message>
    <message>
        <source>Each function&apos;s time includes the functions that it calls.</source>
        <translation>各関数の時間には、呼び出し先の関数も含まれます。</translation>
    </message>
    <message>
        <source>Each function has its own share of the operations that were counted in this file.</source>
        <translation>このファイルでカウントされた演算のうち、各関数自身が占める割合です。</translation>
    </message>
    <message>
        <source>Each function has its own share of this file&apos;s time, without the functions that it calls.</source>
        <translation>このファイルの時間のうち、各関数自身が占める割合です。呼び出し先の関数は含みません。</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Go to a function</source>
        <translation>関数へ移動</translation>
    </message>
    <message>
        <source>It shares a line with another function, and a line&apos;s cost cannot be divided.</source>
        <translation>別の関数と同じ行にあり、1 行のコストは分割できません。</translation>
    </message>
    <message>
        <source>Columns of figures</source>
        <translation>数値の列</translation>
    </message>
    <message>
        <source>No kernel was launched</source>
        <translation>カーネルは起動されませんでした</translation>
    </message>
    <message>
        <source>%1 (program %2)</source>
        <translation>%1 (プログラム %2)</translation>
    </message>
    <message>
        <source>Reformatted. The numbers are those of the original lines.</source>
        <translation>整形済みです。番号は元の行のものです。</translation>
    </message>
    <message>
        <source>This text looks generated. It can be laid out for reading, with its figures.</source>
        <translation>このテキストは自動生成されたものと見られます。数値を付けたまま読みやすく整形できます。</translation>
    </message>
    <message>
        <source>By %1, waits for:</source>
        <translation>%1 による待機先:</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>折りたたむ</translation>
    </message>
    <message>
        <source>Kernel page</source>
        <translation>カーネルページ</translation>
    </message>
    <message>
        <source>Save about %1</source>
        <translation>約 %1 短縮</translation>
    </message>
    <message>
        <source>Analyse the Kernels…</source>
        <translation>カーネルを解析…</translation>
    </message>
    <message>
        <source>%1 more graphs</source>
        <translation>ほか %1 個のグラフ</translation>
    </message>
    <message>
        <source>%1 runtime workers</source>
        <translation>ランタイムワーカー %1 個</translation>
    </message>
    <message>
        <source>%1 idle threads</source>
        <translation>アイドルスレッド %1 個</translation>
    </message>
    <message>
        <source>1 helper process</source>
        <translation>ヘルパープロセス 1 個</translation>
    </message>
    <message>
        <source>%1 helper processes</source>
        <translation>ヘルパープロセス %1 個</translation>
    </message>
    <message>
        <source>Show the &amp;Source Line</source>
        <translation>ソース行を表示(&amp;S)</translation>
    </message>
    <message>
        <source>Show the &amp;Folded Lanes</source>
        <translation>折りたたまれたレーンを表示(&amp;F)</translation>
    </message>
    <message>
        <source>Show Brief S&amp;tacks</source>
        <translation>スタックを簡略表示(&amp;T)</translation>
    </message>
    <message>
        <source>Show Whole S&amp;tacks</source>
        <translation>スタック全体を表示(&amp;T)</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>スタック</translation>
    </message>
    <message>
        <source>The knob &apos;%1&apos; takes up to 4,000 letters. Use * for a part of a name.</source>
        <translation>設定 &apos;%1&apos; には 4,000 文字まで指定できます。名前の一部には * を使ってください。</translation>
    </message>
    <message>
        <source>The knob &apos;%1&apos; takes kernel names, with * for any text and commas between. It cannot choose among their launches with #.</source>
        <translation>設定 &apos;%1&apos; には、カーネル名をカンマ区切りで指定します (* は任意の文字列)。# で起動を選ぶことはできません。</translation>
    </message>
    <message>
        <source>%1 does not build.</source>
        <translation>%1 はビルドできません。</translation>
    </message>
    <message>
        <source>SYCL lists the dimensions in reverse, so %1 is {%2} there.</source>
        <translation>SYCL では次元を逆順に並べるため、%1 は {%2} になります。</translation>
    </message>
    <message>
        <source>Some local sizes break the kernel. The program may size buffers for its own, as it does for a reduction, and then only the program can change it.</source>
        <translation>一部のローカルサイズではカーネルが正しく動作しません。リダクションなどでは、プログラムが自身のローカルサイズに合わせてバッファーの大きさを決めていることがあり、その場合はプログラム側でしか変更できません。</translation>
    </message>
    <message>
        <source>The captured launch took %1, but its replay only %2, so its rates are the replay&apos;s.</source>
        <translation>キャプチャした起動は %1 かかりましたが、リプレイは %2 だけだったため、速度はリプレイの値です。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a saved variant, which only repeats one launch. Compare the kernel&apos;s versions instead of whole runs.</source>
        <translation>&apos;%1&apos; は保存されたバリアントで、1 回の起動を繰り返すだけです。実行全体ではなく、カーネルのバージョンを比較してください。</translation>
    </message>
    <message>
        <source>Its totals are one launch&apos;s counts times %1.</source>
        <translation>合計は、起動 1 回のカウントを %1 倍した値です。</translation>
    </message>
    <message>
        <source>Its rates are the replay&apos;s, which was much faster than the launch.</source>
        <translation>速度はリプレイの値です。リプレイは元の起動より大幅に高速でした。</translation>
    </message>
    <message>
        <source>In SYCL&apos;s Order</source>
        <translation>SYCL での順序</translation>
    </message>
    <message>
        <source>SYCL lists the dimensions of a range in reverse.</source>
        <translation>SYCL では範囲の次元を逆順に並べます。</translation>
    </message>
    <message>
        <source>A saved variant repeats one captured launch, and the other side was not timed with it. So a small change in time may mean nothing.</source>
        <translation>保存されたバリアントはキャプチャした 1 回の起動を繰り返すもので、もう一方には同じ条件の時間がありません。そのため、時間の小さな変化には意味がない可能性があります。</translation>
    </message>
    <message>
        <source>%1 has the time of its replay, as its launch took over 3 times as long.</source>
        <translation>%1 は起動に 3 倍を超える時間がかかったため、リプレイの時間を使っています。</translation>
    </message>
    <message>
        <source>The slower side has only one launch, and a first launch is often slow.</source>
        <translation>遅い側の起動は 1 回だけで、初回の起動は遅いことがよくあります。</translation>
    </message>
    <message>
        <source>a replay of the captured launch took %1, and now %2</source>
        <translation>キャプチャした起動のリプレイ時間は %1 → %2</translation>
    </message>
    <message>
        <source>a launch took %1, and now %2</source>
        <translation>起動 1 回の時間は %1 → %2</translation>
    </message>
    <message>
        <source>No clear change: %1.</source>
        <translation>明確な変化はありません: %1。</translation>
    </message>
    <message>
        <source>B is %1 times as fast: %2.</source>
        <translation>B は %1 倍の速さです: %2。</translation>
    </message>
    <message>
        <source>B takes %1 times as long: %2.</source>
        <translation>B は %1 倍の時間がかかります: %2。</translation>
    </message>
    <message>
        <source>The code of %1 has no line information. Compile SYCL with -g -O2.</source>
        <translation>%1 のコードには行情報がありません。SYCL は -g -O2 でコンパイルしてください。</translation>
    </message>
    <message>
        <source>The variants that were measured under Try a change would be lost too.</source>
        <translation>「変更を試す」で測定したバリアントも失われます。</translation>
    </message>
    <message>
        <source>The program&apos;s output may say why it failed.</source>
        <translation>失敗の理由はプログラムの出力にあるかもしれません。</translation>
    </message>
    <message>
        <source>Show the Output</source>
        <translation>出力を表示</translation>
    </message>
    <message>
        <source>The program failed</source>
        <translation>プログラムが失敗しました</translation>
    </message>
    <message>
        <source>Save the Edit?</source>
        <translation>編集を保存しますか?</translation>
    </message>
    <message>
        <source>%1 was edited under Try a change in &apos;%2&apos;, and that source has not been saved.</source>
        <translation>「%2」の「変更を試す」で %1 を編集しましたが、そのソースは保存されていません。</translation>
    </message>
    <message>
        <source>In the Comparison</source>
        <translation>比較での操作</translation>
    </message>
    <message>
        <source>Swap A and B</source>
        <translation>A と B を入れ替え</translation>
    </message>
    <message>
        <source>The capture in &apos;%1&apos; is here without its buffers. To try a change, analyse the kernel on this machine.</source>
        <translation>「%1」のキャプチャにはバッファーがありません。変更を試すには、このマシンでカーネルを解析してください。</translation>
    </message>
    <message>
        <source>This result is here without its captured launches, which belong in &apos;%1&apos;. To try a change, analyse the kernel on this machine.</source>
        <translation>この結果には、「%1」にあるはずのキャプチャした起動がありません。変更を試すには、このマシンでカーネルを解析してください。</translation>
    </message>
    <message>
        <source>On such a GPU, check it in Try a change (%1).</source>
        <translation>そのような GPU 上で、「変更を試す」(%1) で確認してください。</translation>
    </message>
    <message>
        <source>Check it in Try a change (%1).</source>
        <translation>「変更を試す」(%1) で確認してください。</translation>
    </message>
    <message>
        <source>To check it, collect with kernel-analysis, and then use Try a change (%1).</source>
        <translation>確認するには、kernel-analysis で収集してから「変更を試す」(%1) を使ってください。</translation>
    </message>
    <message>
        <source>The rules for GPUs, such as those on access patterns, were not applied on this CPU. To get them, analyse again with a SIMD width of 32 (-knob simd-width=32).</source>
        <translation>アクセスパターンなどの GPU 向けルールは、この CPU では適用されていません。適用するには、SIMD 幅を 32 にして解析し直してください (-knob simd-width=32)。</translation>
    </message>
    <message>
        <source>Sort or bucket the indices into %1, so that neighbouring work items use the same 32-byte sectors.</source>
        <translation>隣り合うワークアイテムが同じ 32 バイトのセクターを使うように、%1 のインデックスをソートまたはグループ化してください。</translation>
    </message>
    <message>
        <source>If it is a small table, copy it to local memory instead.</source>
        <translation>小さなテーブルであれば、代わりにローカルメモリにコピーしてください。</translation>
    </message>
    <message>
        <source>The estimate is the most that this could save.</source>
        <translation>推定値は短縮できる時間の上限です。</translation>
    </message>
    <message>
        <source>The addresses of neighbouring work items are scattered.</source>
        <translation>隣り合うワークアイテムのアドレスが散らばっています。</translation>
    </message>
    <message>
        <source>Read that kernel line by line in the Source view. Then time an edit or another work-group size in Try a change (-replay), without running the program again.</source>
        <translation>そのカーネルを「ソース」ビューで 1 行ずつ確認してください。その後、プログラムを再実行せずに、「変更を試す」(-replay) で編集や別のワークグループサイズを計測できます。</translation>
    </message>
    <message>
        <source>See which data moves, and whether it could stay on the device, in Bottom-up by call site (-report gpu-computing-tasks -group-by call-site).</source>
        <translation>どのデータが転送され、デバイスに置いたままにできるかを、呼び出し元別のボトムアップ (-report gpu-computing-tasks -group-by call-site) で確認してください。</translation>
    </message>
    <message>
        <source>See which programs are built, and whether this run needs them all, in the Source view (-report programs).</source>
        <translation>どのプログラムがビルドされ、この実行ですべてが必要かを、「ソース」ビュー (-report programs) で確認してください。</translation>
    </message>
    <message>
        <source>See which calls take the time, and whether fewer contexts, queues or buffers would do, in API calls (-report api-calls). Starting a driver is a fixed cost, which only a longer run makes up for.</source>
        <translation>どの呼び出しに時間がかかり、コンテキスト、キュー、バッファーを減らせるかを、「API 呼び出し」(-report api-calls) で確認してください。ドライバーの起動は固定コストで、実行が長くなければ相殺されません。</translation>
    </message>
    <message>
        <source>See which lines launch and wait most often in Bottom-up by call site (-report gpu-computing-tasks -group-by call-site), and give each launch more work.</source>
        <translation>起動と待機が最も多い行を呼び出し元別のボトムアップ (-report gpu-computing-tasks -group-by call-site) で確認し、1 回の起動の処理量を増やしてください。</translation>
    </message>
    <message>
        <source>See which functions take the time in the Flame graph or in Top-down (-report top-down).</source>
        <translation>どの関数に時間がかかっているかを、フレームグラフまたはトップダウン (-report top-down) で確認してください。</translation>
    </message>
    <message>
        <source>This time is the profiler&apos;s, not the program&apos;s. A second run reuses kernels with line information. To do without them, set Kernel lines to none (-knob kernel-lines=none).</source>
        <translation>この時間はプログラムではなくプロファイラーのものです。2 回目の実行では行情報付きのカーネルが再利用されます。不要な場合は、「カーネルの行」を none にしてください (-knob kernel-lines=none)。</translation>
    </message>
    <message>
        <source>A CPU runtime&apos;s workers count as their device, except while they compile.</source>
        <translation>CPU ランタイムのワーカーは、コンパイル中を除き、そのデバイスとして数えます。</translation>
    </message>
    <message>
        <source>Host in %1 and elsewhere</source>
        <translation>ホストで %1 などを実行</translation>
    </message>
    <message>
        <source>%1, in part</source>
        <translation>%1 (一部)</translation>
    </message>
    <message>
        <source>Timing each line made the replay of %1 about %2 times slower, so the shares of its quickest lines are rough.</source>
        <translation>各行の計測により %1 のリプレイが約 %2 倍遅くなったため、特に短い行の割合は概算です。</translation>
    </message>
    <message>
        <source>Name this kernel in its Kernels field (-knob computing-tasks-of-interest).</source>
        <translation>その「カーネル」欄にこのカーネルを指定してください (-knob computing-tasks-of-interest)。</translation>
    </message>
    <message>
        <source>%1 in no time</source>
        <translation>%1 の時間がゼロの場合</translation>
    </message>
    <message>
        <source>%1 in %2% of the time</source>
        <translation>%1 の時間が %2% の場合</translation>
    </message>
    <message>
        <source>What is changed, with all else as it was recorded.</source>
        <translation>変更する内容です。それ以外は記録されたままです。</translation>
    </message>
    <message>
        <source>B is %1 times as fast: from %2 to %3.</source>
        <translation>B は %1 倍の速さです: %2 から %3。</translation>
    </message>
    <message>
        <source>B takes %1 times as long: from %2 to %3.</source>
        <translation>B は %1 倍の時間がかかります: %2 から %3。</translation>
    </message>
    <message>
        <source>B takes about as long: from %1 to %2.</source>
        <translation>B の時間はほぼ同じです: %1 から %2。</translation>
    </message>
    <message>
        <source>%1 saved %2: from %3 to %4.</source>
        <translation>%1 は %2 短縮しました: %3 から %4。</translation>
    </message>
    <message>
        <source>%1 lost %2: from %3 to %4.</source>
        <translation>%1 は %2 増えました: %3 から %4。</translation>
    </message>
    <message>
        <source>The greatest change is outside the device&apos;s work. %1: from %2 to %3.</source>
        <translation>最大の変化はデバイスの処理以外にあります。%1: %2 から %3。</translation>
    </message>
    <message>
        <source>That leaves out the profiler&apos;s own time: %1 in A, and %2 in B.</source>
        <translation>プロファイラー自身の時間は除いています: A で %1、B で %2。</translation>
    </message>
    <message>
        <source>The machine was overloaded during both runs, so other programs may have made the difference.</source>
        <translation>どちらの実行でもマシンが過負荷だったため、差は他のプログラムによる可能性があります。</translation>
    </message>
    <message>
        <source>The machine was overloaded during &apos;%1&apos;, so other programs may have made the difference.</source>
        <translation>「%1」の実行中にマシンが過負荷だったため、差は他のプログラムによる可能性があります。</translation>
    </message>
    <message>
        <source>No metrics were recorded. Collect with gpu-hotspots, or with Device usage on (-knob enable-gpu-usage=true); &apos;queuescope-cl -self-check&apos; says what this machine can measure.</source>
        <translation>メトリクスは記録されていません。gpu-hotspots で、または「デバイスの稼働状況」をオンにして (-knob enable-gpu-usage=true) 収集してください。このマシンで測定できる項目は &apos;queuescope-cl -self-check&apos; で確認できます。</translation>
    </message>
    <message>
        <source>It is not known to be a runtime&apos;s thread.</source>
        <translation>ランタイムのスレッドとは判明していません。</translation>
    </message>
    <message>
        <source>Estimate: only the cost of recording, which is the sum of the next three over all threads. The time budget&apos;s Profiler also has the rebuilding of kernels with line information, and the runtime&apos;s cost of timing launches. CPU sampling is in neither.</source>
        <translation>推定値: 記録のコストのみで、次の 3 項目を全スレッドで合計したものです。時間の内訳の「プロファイラー」には、行情報付きのカーネルの再ビルドと、ランタイムが起動を計測するコストも含まれます。CPU サンプリングはどちらにも含まれません。</translation>
    </message>
    <message>
        <source>The calls that build programs include %1 in which the profiler built them again with line information. The time budget counts that as Profiler, not as Compiling.</source>
        <translation>プログラムをビルドする呼び出しには、プロファイラーが行情報付きで再ビルドした %1 が含まれます。時間の内訳では「コンパイル」ではなく「プロファイラー」に数えます。</translation>
    </message>
    <message>
        <source>%1 was not analysed. Name it in the Kernels field (-knob computing-tasks-of-interest).</source>
        <translation>%1 は解析されていません。「カーネル」欄に指定してください (-knob computing-tasks-of-interest)。</translation>
    </message>
    <message>
        <source>The result does not hold this file. To include it, name its folder with -source-search-dir.</source>
        <translation>このファイルは結果に含まれていません。含めるには、-source-search-dir でそのフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The stacks that enqueued commands were not recorded. Collect with Call sites on (-knob enable-tasks-stack-collection=true).</source>
        <translation>コマンドをエンキューしたスタックは記録されていません。「呼び出し元」をオンにして収集してください (-knob enable-tasks-stack-collection=true)。</translation>
    </message>
    <message>
        <source>The accesses and branches of %1 are modelled from its start alone, as its work items take more steps than a trace can hold.</source>
        <translation>%1 のワークアイテムはトレースに収まらないステップ数を実行するため、アクセスと分岐は冒頭部分のみからモデル化しています。</translation>
    </message>
    <message>
        <source>For the time of each line of a kernel, collect with gpu-hotspots, or set Kernel lines to sampling (-knob kernel-lines=sampling). For its counts, on any device, collect with roofline.</source>
        <translation>カーネルの各行の時間を得るには、gpu-hotspots で収集するか、「カーネルの行」を sampling にしてください (-knob kernel-lines=sampling)。カウントは、どのデバイスでも roofline で収集できます。</translation>
    </message>
    <message>
        <source>OpenCL and Level Zero were not traced. Collect with Trace API calls on (-knob enable-gpu-runtimes=true).</source>
        <translation>OpenCL と Level Zero はトレースされていません。「API 呼び出しをトレース」をオンにして収集してください (-knob enable-gpu-runtimes=true)。</translation>
    </message>
    <message>
        <source>They were not asked for. Collect with gpu-hotspots, or with GPU counters on (-knob gpu-counters-mode=overview).</source>
        <translation>要求されていません。gpu-hotspots で、または「GPU カウンター」をオンにして (-knob gpu-counters-mode=overview) 収集してください。</translation>
    </message>
    <message>
        <source>Columns (%1 hidden)</source>
        <translation>列 (%1 列が非表示)</translation>
    </message>
    <message>
        <source>nothing (running)</source>
        <translation>なし (実行中)</translation>
    </message>
    <message>
        <source>%3 of %2 are in %1 alone.</source>
        <translation>%2 の %3 は %1 にのみあります。</translation>
    </message>
</context>
</TS>
