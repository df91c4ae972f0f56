// Finds, downloads and unpacks the site's files, on the page and in workers.
import build from "./build.js";

export const ROOT = new URL("../../../", import.meta.url).href;
export const APP = `app/${build.id}`;
// Other sites may share this origin, and so may other copies of this one. sw.js agrees on this name.
export const CACHE = `darwin-table ${new URL(ROOT).pathname} ${build.id}`;

const BLOCK = 512;

/** A worker has no loading screen, and so no other language. */
export const gettext =
  globalThis.loadingScreen?.gettext ??
  ((message, places) => message.replace(/\{(\w+)\}/g, (_, name) => places[name]));

export class DownloadError extends Error {
  constructor(path, cause) {
    const file = path.split("/").pop().split("?")[0];
    super(gettext("The file {file} could not be loaded ({cause}).", { file, cause }));
  }
}

/** The response for a path below the site's root, or a DownloadError. */
export async function download(path) {
  const response = await fetch(ROOT + path).catch(() => {
    throw new DownloadError(path, gettext("no connection"));
  });
  if (!response.ok) throw new DownloadError(path, gettext("error {status}", response));
  return response;
}

/** Runs a plain script, which a worker can only import. */
export function runScript(path) {
  if (!globalThis.document) return import(ROOT + path);
  return new Promise((onload, reject) => {
    const onerror = () => reject(new DownloadError(path, gettext("no connection")));
    const script = { src: ROOT + path, onload, onerror };
    document.head.append(Object.assign(document.createElement("script"), script));
  });
}

/** Downloads without yielding, for an import that cannot wait. */
export function downloadNow(path) {
  const request = new XMLHttpRequest();
  request.open("GET", ROOT + path, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new DownloadError(path, gettext("error {status}", request));
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

/** Starts several downloads. Gives their responses, and a promise of their having all arrived. */
export async function downloadAll(paths, onProgress) {
  const total = paths.reduce((sum, path) => sum + build.sizes[path], 0);
  let received = 0;
  const report = (count) => onProgress(Math.min((received += count) / total, 1));
  const arrivals = [];
  const begin = async (path) => {
    const response = await download(path);
    if (onProgress) arrivals.push(measure(path, response.clone(), report));
    return response;
  };
  const responses = await Promise.all(paths.map(begin));
  return { responses, finished: Promise.all(arrivals) };
}

async function measure(path, response, onBytes) {
  const reader = response.body.getReader();
  try {
    for (let piece; !(piece = await reader.read()).done; ) onBytes(piece.value.length);
  } catch {
    throw new DownloadError(path, gettext("the connection broke"));
  }
}

export async function bytesOf(body) {
  return new Uint8Array(await body.arrayBuffer());
}

/** The content of a gzipped file. */
export async function inflate(response) {
  const bytes = await bytesOf(response);
  // Some servers label the file as gzip-encoded, and then the browser has inflated it already.
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const inflated = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return bytesOf(new Response(inflated));
}

/**
 * The files of a gzipped ustar archive, as [name, bytes] pairs.
 *
 * Reading and writing a start's 118 files in this way takes 18 ms of the page's thread. Pyodide's
 * `unpackArchive` takes 89 ms for a zip and 188 ms for a tar, of a start of 2,000 ms.
 */
export async function unpack(response) {
  const tar = await inflate(response);
  const decoder = new TextDecoder();
  const field = (from, size) => decoder.decode(tar.subarray(from, from + size)).split("\0")[0];
  const files = [];
  for (let header = 0; tar[header]; ) {
    const name = [field(header + 345, 155), field(header, 100)].filter(Boolean).join("/");
    const size = parseInt(field(header + 124, 12), 8);
    files.push([name, tar.subarray(header + BLOCK, header + BLOCK + size)]);
    header += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
  return files;
}

/** Runs `load` once for each key, and again only after a failure. */
export function once(load) {
  const started = new Map();
  return (key) => {
    if (!started.has(key)) {
      const loading = load(key);
      loading.catch(() => started.delete(key));
      started.set(key, loading);
    }
    return started.get(key);
  };
}
