appId: org.farfall.game
productName: Farfall
directories:
  buildResources: resources/icons
  output: dist
# Everything is bundled, so no node_modules ship.
files:
  - out/main/**
  - out/preload/**
  - out/renderer/**
  - '!node_modules/**'
npmRebuild: false
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  resetAdHocDarwinSignature: true
win:
  target: [nsis, zip]
mac:
  category: public.app-category.action-games
  target:
    - { target: dmg, arch: [x64, arm64] }
  # Without an ad-hoc signature, an arm64 download shows as damaged.
  identity: '-'
  hardenedRuntime: false
linux:
  category: Game
  target: [AppImage]
