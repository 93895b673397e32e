@echo off
rem Builds an archive that has its own Java runtime, for this system, and prints its path.
setlocal EnableExtensions DisableDelayedExpansion
call "%~dp0launch.cmd"
if errorlevel 1 exit /b 1
"%java%" "%root%\scripts\launcher\Archive.java" "%root%"
exit /b %errorlevel%
