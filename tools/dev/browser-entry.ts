// The browser's entry under `npm run dev`. Touching `import.meta.hot` makes Vite load its client.
import "../../src/client/main";

import.meta.hot?.on("vite:error", console.error);
