import { contextBridge, ipcRenderer } from 'electron';
import { BRIDGE_NAME, CLOSING, FULLSCREEN_CHANGED, type Bridge } from '../shared/bridge.ts';

const bridge: Bridge = {
  launch: () => ipcRenderer.invoke('launch'),
  loadSettings: () => ipcRenderer.invoke('loadSettings'),
  saveSettings: (settings) => ipcRenderer.invoke('saveSettings', settings),
  loadSave: (name) => ipcRenderer.invoke('loadSave', name),
  storeSave: (save) => ipcRenderer.invoke('storeSave', save),
  exportSave: (save) => ipcRenderer.invoke('exportSave', save),
  listExports: () => ipcRenderer.invoke('listExports'),
  openSavesFolder: () => ipcRenderer.invoke('openSavesFolder'),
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
