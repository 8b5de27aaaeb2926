// Brings each part of the lesson to life.
import { setUpAlways } from "./always.js";
import { setUpArgument } from "./argument.js";
import { setUpGame } from "./game.js";
import { setUpLive } from "./live.js";
import { foldAnswers, setUpContents } from "./outline.js";
import { find } from "./page.js";
import { offerPictures } from "./picture.js";
import { setUpProgram } from "./program.js";
import { setUpRace } from "./race.js";
import { setUpSamples } from "./samples.js";
import { setUpWhole } from "./whole.js";

const setUps = {
  contents: setUpContents,
  game: setUpGame,
  argument: setUpArgument,
  live: setUpLive,
  samples: setUpSamples,
  always: setUpAlways,
  whole: setUpWhole,
  race: setUpRace,
  program: setUpProgram,
};
for (const [id, setUp] of Object.entries(setUps)) setUp(find(document, `#${id}`, HTMLElement));
offerPictures();
foldAnswers();
// This comes last, so that a browser that fails above still shows the page that needs no script.
document.documentElement.classList.add("scripted");
