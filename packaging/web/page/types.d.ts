/** A gzipped run of files. Its name changes whenever its contents do. */
interface Pack {
  url: string;
  /** Compressed, in bytes. */
  size: number;
  /** Each one's path under assets/, and its size. */
  files: [string, number][];
}

/** What index.html says of its version. */
interface Release {
  /** The pictures and font that the loading screen shares with the title. */
  cover: Pack;
  /** Emscripten's script. */
  glue: Pack;
  engine: Pack;
  /** All else that the title needs. */
  first: Pack;
  /** The art that other screens wait for. */
  second: Pack;
  /** The rest, in the order that it is fetched. */
  later: Pack[];
  /** By code: its pack, its manifest and its page.json. English has no pack, since it is in `first`. */
  languages: Record<string, { pack?: Pack; manifest: string; words: Record<string, string> }>;
  /** The page's words: English, until languages.js puts another language in their place. */
  words: Record<string, string>;
}

/** The part of Emscripten's file system that the page uses. */
interface Files {
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  chdir(path: string): void;
  unlink(path: string): void;
  analyzePath(path: string): { exists: boolean };
}

/** The game, compiled. */
interface Engine {
  FS: Files;
  callMain(flags: string[]): void;
  SDL2?: { audioContext?: AudioContext };
}

interface Window {
  /** Puts the page in a language, and keeps it for the next visit. From speak.js. */
  speak(code: string): void;
  /** The requests that head-start.js has made, by their packs' addresses. */
  begun?: Map<string, { response: Promise<Response>; silence: AbortController }>;
}
