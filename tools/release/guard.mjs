// Wrangler runs this as the built Worker's custom build, before it uploads or creates anything.
const { WRANGLER_COMMAND: command, RELEASE_IS_CHECKED: isChecked } = process.env;

if (command === "dev") {
  console.error("Refused: use npm start or npm run dev. Wrangler's own workerd is too old for the deployed flags.");
  process.exit(1);
}

if (command !== "types" && isChecked !== "yes") {
  console.error(
    "Refused: use npm run deploy. On its own, wrangler would skip the launch check and the migrations, " +
      "upload whatever was last built, and could create a database outside the EU. See docs/deploy.md.",
  );
  process.exit(1);
}
