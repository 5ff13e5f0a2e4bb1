/** The least of Electron's files that electron-builder will pack an app round. */

export const FUSE_MARK = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';
/** The mark, the wire's version, its length, and the fuses as Electron ships them. */
export const FUSE_WIRE = `${FUSE_MARK}\u0001\u000810110001`;

export function plist(name: string) {
  const entries = `<key>CFBundleExecutable</key><string>${name}</string><key>CFBundleName</key><string>${name}</string>`;
  return `<?xml version="1.0" encoding="UTF-8"?><plist version="1.0"><dict>${entries}</dict></plist>`;
}

/** A 64-bit Windows program with one section, which holds the fuses. */
export function windowsProgram() {
  const [header, optional, section, data] = [0x40, 0x58, 0x148, 0x400];
  const file = Buffer.alloc(0x600);
  file.write('MZ');
  file.writeUInt32LE(header, 0x3c);
  file.write('PE', header);
  const words = {
    machine: [header + 4, 0x8664],
    sections: [header + 6, 1],
    optionalSize: [header + 20, 240],
    magic: [optional, 0x20b],
  };
  for (const [at, value] of Object.values(words)) file.writeUInt16LE(value, at);
  const longs = {
    sectionAlignment: [optional + 32, 0x1000],
    fileAlignment: [optional + 36, 0x200],
    imageSize: [optional + 56, 0x2000],
    headersSize: [optional + 60, data],
    directories: [optional + 108, 16],
    virtualSize: [section + 8, 0x200],
    virtualAddress: [section + 12, 0x1000],
    rawSize: [section + 16, 0x200],
    rawAddress: [section + 20, data],
  };
  for (const [at, value] of Object.values(longs)) file.writeUInt32LE(value, at);
  file.write('.data', section);
  file.write(FUSE_WIRE, data, 'latin1');
  return file;
}
