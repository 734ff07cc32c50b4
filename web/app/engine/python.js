/** Downloads Pyodide from this site, starts it and installs the engine. Runs in the worker. */

const ASSETS_URL = new URL("../", import.meta.url);

/** The share of the progress bar that the downloads fill. */
const DOWNLOAD_SHARE = 0.8;

/**
 * @typedef {{folder: string, wheel: string, sizes: Record<string, number>}} Runtime
 * @typedef {(method: string, argumentsJson: string, onProgress: (work: number) => void) => string} Bridge
 */

/**
 * @param {RequestCache} cache "reload" after a failure, in case the browser has kept a bad copy.
 * @param {(fraction: number, message: string) => void} report
 * @returns {Promise<Bridge>}
 */
export async function startPython(cache, report) {
  /** @type {Runtime} */
  const runtime = await (await request("runtime.json", cache)).json();
  const indexURL = new URL(runtime.folder, ASSETS_URL).href;
  const [files, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    downloadAll(runtime.sizes, cache, (fraction) => report(fraction * DOWNLOAD_SHARE, "Downloading the engine")),
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);

  report(DOWNLOAD_SHARE, "Starting the engine");
  answerFetchFrom(files);
  const pyodide = await loadPyodide({ indexURL, packageBaseUrl: indexURL, createPyodideModule });

  report((1 + DOWNLOAD_SHARE) / 2, "Starting the engine");
  for (const name of ["micropip.zip", runtime.wheel]) {
    pyodide.FS.writeFile(`/tmp/${name}`, new Uint8Array(await (await fetch(name)).arrayBuffer()));
  }
  pyodide.pyimport("sys").path.append("/tmp/micropip.zip");
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:/tmp/${runtime.wheel}`, { deps: false });
  files.clear();
  return pyodide.pyimport("noguess.bridge").call;
}

/**
 * Pyodide hangs if its own download fails or its .wasm has the wrong type, so it is handed checked copies.
 * @param {Map<string, Uint8Array<ArrayBuffer>>} files
 */
function answerFetchFrom(files) {
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url) => new Response(files.get(fileName(String(url))), { headers });
}

/**
 * @param {Record<string, number>} sizes
 * @param {RequestCache} cache
 * @param {(fraction: number) => void} report
 */
async function downloadAll(sizes, cache, report) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    report(received / total);
  };
  const downloads = Object.entries(sizes).map(
    async ([path, size]) => /** @type {const} */ ([fileName(path), await download(path, size, cache, count)]),
  );
  return new Map(await Promise.all(downloads));
}

/**
 * @param {string} path
 * @param {number} size
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} count
 */
async function download(path, size, cache, count) {
  const reader = (await request(path, cache)).body?.getReader();
  const content = new Uint8Array(size);
  let filled = 0;
  for (;;) {
    const chunk = (await reader?.read().catch(() => undefined))?.value;
    if (!chunk && filled === size) return content;
    if (!chunk || filled + chunk.length > size) throw new Error(`${fileName(path)} arrived incomplete or damaged.`);
    content.set(chunk, filled);
    filled += chunk.length;
    count(chunk.length);
  }
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
async function request(path, cache) {
  const response = await fetch(new URL(path, ASSETS_URL), { cache }).catch(() => {
    throw new Error("The site can't be reached. Check your connection.");
  });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${fileName(path)}.`);
  return response;
}

/** @param {string} path */
function fileName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
