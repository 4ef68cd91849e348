// node handheld_turns.mjs FOLDER MODULE: exhausts MODULE.turns() on 32-bit MicroPython, in FOLDER.
// That build collects garbage only when it returns to JavaScript, so it returns after each turn.
import fs from "node:fs";
import { loadMicroPython } from "../../.tools/node/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";

const [folder, module] = process.argv.slice(2);
const python = await loadMicroPython({ heapsize: 600_000 });
const { FS } = python;

for (const path of fs.readdirSync(folder, { recursive: true }).sort()) {
  if (fs.statSync(`${folder}/${path}`).isDirectory()) FS.mkdirTree(`/${path}`);
  else FS.writeFile(`/${path}`, fs.readFileSync(`${folder}/${path}`));
}
python.runPython(`turns = __import__("${module}").turns()\nturn = lambda: next(turns, 0) is None`);
const turn = python.globals.get("turn");
while (turn());
