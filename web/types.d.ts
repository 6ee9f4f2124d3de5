/** What the builder records in the page. */
interface Build {
  /** Each is named after its content, so a change to one leaves the others as they are. */
  folders: Record<"runtime" | "app" | "games" | "sounds", string>;
  /** Changes with any of the folders. */
  edition: string;
  /** The path in the site of each file that Python needs, by its name. */
  paths: Record<string, string>;
  /** The size of each file that Python needs in order to start, before the server compresses it. */
  sizes: Record<string, number>;
  /** Pyodide's lock file, less its packages: the arcade installs none. */
  lock: import("pyodide").Lockfile;
  sounds: string[];
  /** The length of each tune, in seconds. */
  tunes: Record<string, number>;
}

/** The name of a Host event, then its fields in order. */
type HostEvent =
  | ["key", code: string, down: boolean, text: string]
  | ["pointer", phase: string, x: number, y: number, finger: number | null]
  | ["wheel", pixels: number]
  | ["control", id: number, how: "press" | "focus" | "change", value: string]
  | ["pad", number: number, buttons: number, x: number, y: number]
  | ["unplugged", number: number]
  | ["focus", gained: boolean]
  | ["file", name: string, base64: string | null]
  | ["said", text: string]
  | ["back", depth: number]
  | ["link", fragment: string];

/** As in games/engine/host.py. */
interface Control {
  id: number;
  role: "button" | "tab" | "switch" | "slider" | "textbox" | "img";
  label: string;
  box: [x: number, y: number, width: number, height: number];
  has_focus: boolean;
  is_on: boolean;
  value: string;
  step: number;
  most: number;
}

type Outline = [texts: string[], controls: Control[], isSettling: boolean];

type ReportEvent = (event: HostEvent) => void;

interface Window {
  coinless: { status(): Record<string, string | number | null> };
}
