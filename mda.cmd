@echo off
rem Runs mda from a checkout, after building whatever is stale. MDA_JAVA_OPTS adds flags for Java.
setlocal
for %%R in ("%~dp0.") do set "MDA_ROOT=%%~fR"
set "TARGET=%MDA_ROOT%\mda-cli\target"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem The stamp holds the checkout's path, because the class path does too.
powershell -NoProfile -Command "$r = $env:MDA_ROOT; $s = Get-Item -LiteralPath (Join-Path $r 'mda-cli\target\built') -ErrorAction SilentlyContinue; if (-not $s -or [IO.File]::ReadAllText($s.FullName) -ne $r) { exit 1 }; Set-Location -LiteralPath $r; $all = @(Get-Item pom.xml, mda-*\pom.xml) + @(Get-Item mda-*\src\main | Get-ChildItem -Recurse); if ($all | Where-Object { $_.LastWriteTime -gt $s.LastWriteTime }) { exit 1 }"
if not errorlevel 1 goto run

echo Building mda... 1>&2
pushd "%MDA_ROOT%"
call mvnw.cmd -B -q -Dstyle.color=never -Dmaven.test.skip -pl mda-cli -am package 1>&2
set "BUILD=%ERRORLEVEL%"
popd
if not "%BUILD%"=="0" exit /b 1
rem The class path is longer than a command line may be, so it goes into a file of arguments.
powershell -NoProfile -Command "$t = $env:TARGET; $cp = (Join-Path $t 'mda-cli.jar') + ';' + [IO.File]::ReadAllText((Join-Path $t 'classpath')); $q = [char]34; [IO.File]::WriteAllText((Join-Path $t 'classpath.args'), '-cp ' + $q + $cp.Replace('\', '/') + $q, [Text.Encoding]::Default); [IO.File]::WriteAllText((Join-Path $t 'built'), $env:MDA_ROOT)"
if errorlevel 1 exit /b 1

:run
rem mda writes UTF-8. The console's code page is put back afterwards.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "MDA_PAGE=%%p"
chcp 65001 >nul
"%JAVA%" "@%MDA_ROOT%\config\jvm.options" "-Dmda.home=%MDA_ROOT%" %JAVA_OPTS% %MDA_JAVA_OPTS% "@%TARGET%\classpath.args" io.mda.cli.Main %*
set "MDA_STATUS=%ERRORLEVEL%"
chcp %MDA_PAGE% >nul
exit /b %MDA_STATUS%
