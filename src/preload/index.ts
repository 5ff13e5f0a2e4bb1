import { contextBridge, ipcRenderer } from 'electron';
import { BRIDGE_NAME, FULLSCREEN_CHANGED, type Bridge } from '../shared/bridge.ts';

const bridge: Bridge = {
  launch: () => ipcRenderer.invoke('launch'),
  loadSettings: () => ipcRenderer.invoke('loadSettings'),
  saveSettings: (settings) => ipcRenderer.invoke('saveSettings', settings),
  isFullscreen: () => ipcRenderer.invoke('isFullscreen'),
  setFullscreen: (isFullscreen) => ipcRenderer.invoke('setFullscreen', isFullscreen),
  setPlaying: (isPlaying) => ipcRenderer.invoke('setPlaying', isPlaying),
  quit: () => ipcRenderer.invoke('quit'),
  onFullscreenChange: (listener) => {
    ipcRenderer.on(FULLSCREEN_CHANGED, (_event, isFullscreen: boolean) => listener(isFullscreen));
  },
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
