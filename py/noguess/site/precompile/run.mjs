// node run.mjs FOLDER SCRIPT JOB: awaits the script's function JOB in the Pyodide in FOLDER/runtime, with FOLDER as /job.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, script, job] = process.argv.slice(2);
const runtime = join(folder, "runtime");
const load = (name) => import(pathToFileURL(join(runtime, name)).href);

const { loadPyodide } = await load("pyodide.js");
const { default: createPyodideModule } = await load("pyodide.asm.js");
// Column numbers only underline source in a traceback, and the site has no source.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL: runtime, createPyodideModule, env });
pyodide.mountNodeFS("/job", folder);
pyodide.runPython(readFileSync(script, "utf8"));
try {
  await pyodide.globals.get(job)();
} catch (error) {
  // Left uncaught, it would come with a megabyte of minified source.
  console.error(error.message);
  process.exitCode = 1;
}
