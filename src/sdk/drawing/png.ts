import { statSync } from "node:fs";
import { Resvg, type ResvgRenderOptions } from "@resvg/resvg-js";
import { checkInteger, limitExceeded, SandtableError } from "../../errors.js";
import { FONTS } from "./sheet.js";

export const MIN_PNG_WIDTH = 64;
export const MAX_PNG_SIDE = 4096;

type Fonts = NonNullable<ResvgRenderOptions["font"]>;

const PROBE = `<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><text y="16" font-size="16" font-family="${FONTS}">A1</text></svg>`;
const proven = new Set<string>();

/** Without a font, the renderer would leave out every word and say nothing. */
function usableFonts(path: string): Fonts {
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  const font = path ? { loadSystemFonts: false, [isFile ? "fontFiles" : "fontDirs"]: [path] } : {};
  if (proven.has(path) || new Resvg(PROBE, { font, logLevel: "off" }).render().pixels.some(Boolean)) {
    proven.add(path);
    return font;
  }
  throw new SandtableError(
    "UNAVAILABLE",
    `A PNG needs a font, and ${path ? "SANDTABLE_FONTS names" : "this machine has"} none. Install one (fonts-dejavu-core on Debian), set SANDTABLE_FONTS to a font file or a folder of them, or ask for SVG.`,
  );
}

/** By default at the picture's own size, or as near as the limit allows. It keeps its thread busy. */
export function toPng(picture: string, width?: number): Uint8Array {
  if (width !== undefined) checkInteger("width", width, MIN_PNG_WIDTH, MAX_PNG_SIDE);
  const own = new Resvg(picture, { font: { loadSystemFonts: false }, logLevel: "off" });
  const widest = Math.floor(MAX_PNG_SIDE * Math.min(1, own.width / (own.height + 1)));
  if (width !== undefined && width > widest)
    throw limitExceeded(
      "pictureSize",
      `width: a PNG is at most ${MAX_PNG_SIDE} pixels high, so give at most ${widest}.`,
    );
  const font = usableFonts(process.env.SANDTABLE_FONTS ?? "");
  const fitTo = { mode: "width", value: width ?? Math.min(own.width, widest) } as const;
  return new Resvg(picture, { font, fitTo, logLevel: "off" }).render().asPng();
}
