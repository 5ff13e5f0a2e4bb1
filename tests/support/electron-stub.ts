/** The least of Electron's files that electron-builder will pack an app round. */
import { NtExecutable, NtExecutableResource, Resource } from 'resedit';

export const FUSE_MARK = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';
/** The mark, the wire's version, its length, and the fuses as Electron ships them. */
export const FUSE_WIRE = `${FUSE_MARK}\u0001\u000810110001`;

export function plist(name: string) {
  const entries = `<key>CFBundleExecutable</key><string>${name}</string><key>CFBundleName</key><string>${name}</string>`;
  return `<?xml version="1.0" encoding="UTF-8"?><plist version="1.0"><dict>${entries}</dict></plist>`;
}

/** An empty 64-bit Windows program with a version, and with the fuses as a resource of raw data. */
export function windowsProgram() {
  const [ENGLISH, UNICODE, RAW_DATA] = [1033, 1200, 10];
  const program = NtExecutable.createEmpty(false, false);
  const resources = NtExecutableResource.from(program);
  const strings = { lang: ENGLISH, codepage: UNICODE, values: { ProductName: 'Electron' } };
  Resource.VersionInfo.create(ENGLISH, {}, [strings]).outputToResourceEntries(resources.entries);
  resources.replaceResourceEntryFromString(RAW_DATA, 1, ENGLISH, FUSE_WIRE);
  resources.outputResource(program);
  return Buffer.from(program.generate());
}
