// Starts Pyodide with our code in it, on the page and in workers.
import build from "./build.js";
import {
  APP,
  ROOT,
  bytesOf,
  download,
  downloadAll,
  downloadNow,
  inflate,
  once,
  runScript,
  unpack,
} from "./files.js";
import { forgetSnapshot, readSnapshotInWorker, resumeFrom } from "./snapshot.js";

const WASM = `${build.pyodide}/pyodide.asm.wasm`;
const START_LIBRARY = `${build.library}/start.zip.gz`;
const LATE_LIBRARY = `${build.library}/late.zip`;
const BASE = `${APP}/base.tgz`;
const HOME = "/home/pyodide";
const LATE_LIBRARY_FILE = "/lib/late.zip";
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));
const OPTIONS = {
  indexURL: `${ROOT}${build.pyodide}/`,
  packageBaseUrl: `${ROOT}${build.pyodide}/`,
  stdLibURL: ROOT + START_LIBRARY,
  lockFileContents: build.lock,
  stderr: (line) => console.error(line),
};

// Where it can, Pyodide runs each task on a stack of its own (JSPI). Chromium traces some allocations
// in a random few of its tabs, reads past the end of such a stack, and crashes. Nothing of ours needs
// stack switching, and Pyodide has no option against it, so it is told that there is none.
for (const name of ["Suspending", "Suspender", "promising"]) delete globalThis.WebAssembly?.[name];

/** Fetches a bundle's code, which needs no running Python. */
export const fetchBundle = once(async (name) => unpack(await download(`${APP}/${name}.tgz`)));

class Python {
  #boot;
  #loaded;

  /** Without `base` it comes from a snapshot, which holds that bundle and those of the games. */
  constructor(pyodide, base) {
    this.pyodide = pyodide;
    this.restored = !base;
    this.#loaded = new Set(base ? [] : build.games);
    if (base) this.#write(base);
    this.#boot = pyodide.pyimport("boot");
    this.#boot.prepare_interpreter(build.lateModules, () => {
      if (!this.#has(LATE_LIBRARY_FILE)) this.#keepLateLibrary(downloadNow(LATE_LIBRARY));
      return LATE_LIBRARY_FILE;
    });
  }

  /** Makes these bundles importable, all at the same moment, since they may import each other. */
  async load(bundles) {
    const lacking = bundles.filter((name) => !this.#loaded.has(name));
    if (!lacking.length) return;
    const fetched = await Promise.all(lacking.map(fetchBundle));
    for (const [place, name] of lacking.entries()) {
      if (!this.#loaded.has(name)) this.#write(fetched[place]);
      this.#loaded.add(name);
    }
    this.#boot.forget_folder_listings();
  }

  /** Fetches the rest of the standard library now, so that no import has to wait for it. */
  loadLateLibrary = once(async () => {
    this.#keepLateLibrary(await bytesOf(await download(LATE_LIBRARY)));
  });

  loadPackage = once(async (name) => {
    const path = build.packages[name];
    if (!path) throw new Error(`The site holds no package called "${name}".`);
    await this.installWheel(path, await bytesOf(await download(path)));
  });

  /** Installs one wheel, without dependencies: fetching those would leave the origin. */
  async installWheel(name, bytes) {
    const micropip = await this.#loadMicropip();
    const file = `/tmp/${name.split(/[\\/]/).pop()}`;
    this.pyodide.FS.writeFile(file, bytes);
    await micropip.install.callKwargs(`emfs:${file}`, { deps: false, reinstall: true });
  }

  makeSnapshot() {
    this.#boot.prepare_snapshot();
    return this.pyodide.makeMemorySnapshot();
  }

  #loadMicropip = once(async () => {
    const quietly = { messageCallback() {} };
    await Promise.all([this.loadLateLibrary(), this.pyodide.loadPackage("micropip", quietly)]);
    return this.pyodide.pyimport("micropip");
  });

  #has(path) {
    return this.pyodide.FS.analyzePath(path).exists;
  }

  #keepLateLibrary(bytes) {
    this.pyodide.FS.writeFile(LATE_LIBRARY_FILE, bytes, { canOwn: true });
  }

  #write(files) {
    const { FS } = this.pyodide;
    const folders = new Set(files.map(([name]) => name.slice(0, name.lastIndexOf("/") + 1)));
    for (const folder of folders) FS.mkdirTree(`${HOME}/${folder}`);
    for (const [name, bytes] of files) FS.writeFile(`${HOME}/${name}`, bytes, { canOwn: true });
  }
}

/** Starts Python: from the snapshot if there is a good one, and otherwise from nothing. */
export async function startPython({ onProgress, forSnapshot = false } = {}) {
  const reading = forSnapshot ? null : readSnapshotInWorker();
  try {
    return await start({ onProgress, reading, forSnapshot });
  } catch (error) {
    if (!(await reading)) throw error;
    await forgetSnapshot();
    return start({ onProgress });
  }
}

async function start({ onProgress, reading, forSnapshot }) {
  // A snapshot holds our code and the start library, so only a visit that downloads asks at once.
  const paths = onProgress ? [WASM, BASE, START_LIBRARY] : [WASM];
  const downloading = downloadAll(paths, onProgress);
  const unlessRestored = async (path, open) => {
    const [{ responses }, snapshot] = await Promise.all([downloading, reading]);
    return snapshot ? null : open(responses[paths.indexOf(path)] ?? (await download(path)));
  };
  const [base, library] = [unlessRestored(BASE, unpack), unlessRestored(START_LIBRARY, inflate)];
  Promise.allSettled([base, library]); // A failure is met below, unless another comes first.
  const [downloads, { loadPyodide }, snapshot] = await Promise.all([
    downloading,
    import(`${ROOT}${build.pyodide}/pyodide.mjs`),
    reading,
    runScript(`${build.pyodide}/pyodide.asm.js`),
  ]);
  const { createPyodideModule } = globalThis;
  const [wasm] = downloads.responses;
  const options = {
    ...OPTIONS,
    env: { HOME },
    _makeSnapshot: forSnapshot,
    ...(snapshot ? resumeFrom(snapshot, createPyodideModule) : { createPyodideModule }),
  };
  const responses = {
    [ROOT + WASM]: asWasm(wasm),
    [ROOT + START_LIBRARY]: library.then((bytes) => new Response(bytes ?? EMPTY_ZIP)),
  };
  const starting = withResponses(responses, () => loadPyodide(options));
  const [pyodide, files] = await Promise.all([starting, base, downloads.finished, library]);
  return new Python(pyodide, files);
}

/** Browsers compile only what is labelled as WebAssembly, and some servers do not know the label. */
function asWasm(response) {
  const headers = { "content-type": "application/wasm" };
  const labelled = response.headers.get("content-type") === headers["content-type"];
  return labelled ? response : new Response(response.body, { headers });
}

// Pyodide fetches its own files, shows no progress, and waits for ever if its WebAssembly is
// refused. While it starts, hand it the downloads already under way, and watch for that refusal.
async function withResponses(responses, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (address, options) => responses[address] ?? fetch(address, options);
      WebAssembly.instantiateStreaming = (response, imports) => {
        const instantiating = instantiateStreaming(response, imports);
        instantiating.catch(reject);
        return instantiating;
      };
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
