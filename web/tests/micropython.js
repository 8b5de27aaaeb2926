// Runs the program on standard input in MicroPython, the Python of calculators.
import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const python = await loadMicroPython();
python.runPython(readFileSync(0, "utf8"));
