; Installs for one user, so it needs no administrator. It is given VERSION, OUTPUT, ICON, the folder STAGED,
; and REMOVALS: a script that deletes each staged file by name, so that a file of the user's is never among them.
Unicode true
Target amd64-unicode ; the usual 32-bit installer does nothing under 64-bit Wine
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Podium"
!define FILE_TYPE "Podium.Competition"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\podium.exe"

Name "Podium"
OutFile "${OUTPUT}"
BrandingText "Podium ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Podium"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Podium"
VIAddVersionKey FileDescription "Podium installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Podium contributors, under the MIT licence"

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE SimpChinese

LangString RUNNING ${LANG_ENGLISH} "Podium is running. Save your work and close it first."
LangString RUNNING ${LANG_FRENCH} "Podium est ouvert. Enregistrez votre travail et fermez-le d’abord."
LangString RUNNING ${LANG_GERMAN} "Podium läuft. Speichern Sie Ihre Arbeit und schließen Sie es zuerst."
LangString RUNNING ${LANG_SIMPCHINESE} "Podium 正在运行。请先保存并关闭。"

; A running program cannot be deleted, and half of one must not be left behind.
!macro RemoveProgramOrStop
    again:
    Delete "$INSTDIR\podium.exe"
    IfFileExists "$INSTDIR\podium.exe" 0 +3
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY again
    Abort
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro RemoveProgramOrStop
    ; An earlier version knows which files were its own.
    IfFileExists "$INSTDIR\uninstall.exe" 0 +2
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'

    SetOutPath "$INSTDIR"
    File /r "${STAGED}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS" ; where the shortcut starts, and so the first file dialog
    CreateShortcut "$SMPROGRAMS\Podium.lnk" "$INSTDIR\podium.exe"

    WriteRegStr HKCU "Software\Classes\.podium" "" "${FILE_TYPE}"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "Podium"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\podium.exe,0"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\podium.exe" "%1"'
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Podium"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\podium.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Podium contributors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; The settings stay, and so do the recovery copies, which may be all there is of someone's work.
Section Uninstall
    !insertmacro RemoveProgramOrStop
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Podium.lnk"
    DeleteRegKey HKCU "Software\Classes\.podium"
    DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro TellExplorer
SectionEnd
