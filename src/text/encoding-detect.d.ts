// The package's main entry would add 380 KB of Japanese conversion tables to the bundles, so we import its detector alone.
declare module "encoding-japanese/src/encoding-detect.js" {
  export function isUTF16LE(bytes: Uint8Array): boolean;
  export function isUTF16BE(bytes: Uint8Array): boolean;
}
