appId: org.farfall.game
productName: Farfall
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources/icons
  output: dist
# Everything is bundled, so no node_modules ship.
files:
  - out/main/**
  - out/preload/**
  - out/renderer/**
  - resources/kit/**
  - '!node_modules/**'
extraResources:
  - { from: out/THIRD-PARTY-LICENCES.md, to: THIRD-PARTY-LICENCES.md }
# A deb must name a homepage. The release workflow puts the repository's in its place.
extraMetadata:
  homepage: https://farfall.invalid
  desktopName: farfall.desktop
npmRebuild: false
# The static runtime. The default one needs FUSE 2, which current systems do not install.
toolsets:
  appimage: 1.0.3
# The game has no updater.
publish: null
electronLanguages: [en, en-US]
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  resetAdHocDarwinSignature: true
win:
  icon: resources/icons/icon.ico
  target: [nsis, zip]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false
mac:
  icon: resources/icons/icon.icns
  category: public.app-category.action-games
  target:
    - { target: dmg, arch: [x64, arm64] }
  # Without an ad-hoc signature, an arm64 download shows as damaged.
  identity: '-'
  hardenedRuntime: false
linux:
  icon: resources/icons/icon.png
  category: Game
  maintainer: The Farfall developers <farfall@farfall.invalid>
  syncDesktopName: true
  target: [AppImage, deb]
