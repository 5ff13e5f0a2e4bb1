import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { BRIDGE_NAME, CLOSING, FULLSCREEN_CHANGED, type Bridge } from '../shared/bridge.ts';

const bridge: Bridge = {
  launch: () => ipcRenderer.invoke('launch'),
  loadSettings: () => ipcRenderer.invoke('loadSettings'),
  saveSettings: (settings) => ipcRenderer.invoke('saveSettings', settings),
  loadSave: (name) => ipcRenderer.invoke('loadSave', name),
  storeSave: (save) => ipcRenderer.invoke('storeSave', save),
  exportSave: (save) => ipcRenderer.invoke('exportSave', save),
  listEarlier: (name) => ipcRenderer.invoke('listEarlier', name),
  removeEarlier: (earlier) => ipcRenderer.invoke('removeEarlier', earlier),
  listExports: (kind) => ipcRenderer.invoke('listExports', kind),
  openSavesFolder: () => ipcRenderer.invoke('openSavesFolder'),
  listReplays: () => ipcRenderer.invoke('listReplays'),
  loadReplay: (name) => ipcRenderer.invoke('loadReplay', name),
  storeReplay: (replay) => ipcRenderer.invoke('storeReplay', replay),
  listLevels: () => ipcRenderer.invoke('listLevels'),
  openLevel: (name) => ipcRenderer.invoke('openLevel', name),
  rereadLevel: (watch) => ipcRenderer.invoke('rereadLevel', watch),
  openDropped: (file) => {
    const path = webUtils.getPathForFile(file);
    return path === '' ? Promise.resolve(null) : ipcRenderer.invoke('openPath', path);
  },
  openLevelsFolder: () => ipcRenderer.invoke('openLevelsFolder'),
  noteRun: (name) => ipcRenderer.invoke('noteRun', name),
  readyToClose: () => ipcRenderer.invoke('readyToClose'),
  isFullscreen: () => ipcRenderer.invoke('isFullscreen'),
  setFullscreen: (isFullscreen) => ipcRenderer.invoke('setFullscreen', isFullscreen),
  setPlaying: (isPlaying) => ipcRenderer.invoke('setPlaying', isPlaying),
  quit: () => ipcRenderer.invoke('quit'),
  onFullscreenChange: (listener) => {
    ipcRenderer.on(FULLSCREEN_CHANGED, (_event, isFullscreen: boolean) => listener(isFullscreen));
  },
  onClosing: (listener) => {
    ipcRenderer.on(CLOSING, () => listener());
  },
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
