// Trunk runs this to put the students' copies of the exercises in the site. They are small, so one
// file holds them all, and whoever has opened one has the next offline.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stagingFolder } from "./staging.js";

const PRACTICE = "practice";
/** Nothing else is shipped, so no solution can be. */
const FOR_STUDENTS =
  /^(assignment\.md|assignment\.toml|answers\.json|(starter|given|tests)\/[^.].*)$/;

/** @param {string} folder */
function studentsCopy(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => FOR_STUDENTS.test(name) && statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") }));
  return { files };
}

const copies = readdirSync(PRACTICE, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => [name, studentsCopy(join(PRACTICE, name))]);
// By its name, the service worker keeps it with the workshop.
writeFileSync(
  join(stagingFolder, "workshop-exercises.json"),
  JSON.stringify(Object.fromEntries(copies)),
);
