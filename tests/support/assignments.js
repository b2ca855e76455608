// A teacher's own assignment, and the ways in which it reaches a page.
import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";

export const words = (body) => `public class Words {
    static String reverse(String word) {
        ${body}
    }
}
`;

export const RIGHT_WORDS = words("return Letters.backwards(word); // the answer");
export const WRONG_WORDS = words(`String reversed = "";
        for (int i = word.length() - 1; i > 0; i--) {
            reversed += word.charAt(i);
        }
        return reversed;`);

/** The teacher's whole copy. */
export const WORDS = {
  "assignment.md": `# Words

Write \`reverse\`, which gives a word **backwards**. <b>No</b> List<String> is needed.

| Call | Gives |
|---|---|
| \`reverse("stop")\` | pots |

![A mirror](mirror.png) See [the notes](https://example.org/notes), and not [these](notes.html).
`,
  "assignment.toml": "[points]\nreverse = 3\n",
  "starter/Words.java": words("return null;"),
  "given/Letters.java": `class Letters {
    static String backwards(String text) { return new StringBuilder(text).reverse().toString(); }
}
`,
  "tests/calls.txt": 'Words.reverse("stop")\n',
  "hidden/SecretTest.java": `class SecretTest {
    @org.junit.jupiter.api.Test void longer() {
        org.junit.jupiter.api.Assertions.assertEquals("terces", Words.reverse("secret"));
    }
}
`,
  "solution/Words.java": RIGHT_WORDS,
};

export const zipped = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
  );

/** A request handler for a zip on the site. */
export const hosted = (files) => (_request, response) =>
  response.writeHead(200, { "Cache-Control": "max-age=600" }).end(zipped(files));

/** The paths in the zip that a control downloads. */
export async function pathsDownloaded(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return Object.keys(unzipSync(readFileSync(await download.path())));
}
