// What the server sends. generator/studio/views has the same shapes.

export type Point = [number, number];
export type Keys = string[];
export type TomlFile = "scenario.toml" | "board.toml";
export type Value = string | number | boolean | Value[] | Table;
export interface Table {
  [key: string]: Value | undefined;
}
/** One of the classes in generator/tasks/edit, named by `do`. */
export type Edit = { do: string } & Record<string, unknown>;

export interface Territory {
  name: string;
  isWater: boolean;
  isImpassable: boolean;
  rings: number[][];
  centre: Point;
  label: Point;
  labelLines: string[];
  labelSize: Point;
  stamp: number;
}

export interface Board {
  key: string;
  width: number;
  height: number;
  wraps: boolean;
  unitSize: number;
  territories: Territory[];
  connections: [string, string][];
}

export interface Art {
  ground: string;
  pieces: string;
  size: Point;
  tile: number;
  shrink: number;
  stamps: Record<string, number>;
  names: Record<string, { picture: string; at: Point; lines: string[] }>;
  pictures: string[];
}

export interface Total {
  name: string;
  value: number;
  income: number;
  typedValue: number;
}

export interface Nation extends Total {
  player: string;
  camp: string;
  colour: string;
  isPower: boolean;
  byClass: Record<string, number>;
}

export interface Row {
  nation: string;
  territory: string;
  typed: Record<string, number>;
  placed: Record<string, number>;
  value: number;
}

export interface Stack {
  nation: string;
  territory: string;
  unit: string;
  count: number;
  picture: string;
  at: Point;
}

export interface Unit {
  name: string;
  code: string;
  kind: string;
  cost: number;
}

export interface Slider {
  group: string;
  label: string;
  keys: Keys;
  value: number;
  baseline: number;
  most: number;
  step: number;
}

export interface Counter {
  army: string;
  formation: string;
  label: string;
  figures: string;
  picture: string;
  territory: string;
  turn: number;
  isPinned: boolean;
}

export interface Position {
  areas: Record<string, { owner: string; colour: string; campColour: string; income: number }>;
  nations: Nation[];
  camps: Total[];
  rows: Row[];
  stacks: Stack[];
  emblems: [picture: string, corner: Point, size: number][];
  units: Unit[];
  sliders: Slider[];
  counters: Counter[];
}

export interface Fault {
  code: string;
  severity: "error" | "warning" | "note";
  message: string;
  cure: string;
  place: string;
  ownFile: string | null;
  line: number | null;
  file: TomlFile | null;
  keys: Keys;
  territory: string | null;
  spot: Point | null;
  cures: { label: string; line: string; keys: Keys; value: Value | null }[];
}

export interface Job {
  id: string;
  state: "running" | "stopping" | "done" | "failed" | "stopped";
  activity: string;
  share: number;
  faults: Fault[];
  crash: string;
  result: {
    name?: string;
    folder?: string;
    warnings?: string[];
    notes?: string[];
    length?: string;
    wins?: { side: string; share: number; text: string }[];
  } | null;
}

export interface State {
  version: number;
  revision: string;
  name: string;
  folder: string;
  files: string[];
  isBundled: boolean;
  isOnHexes: boolean;
  names: Record<string, string[]>;
  values: Partial<Record<TomlFile, { merged: Table; own: Table; inherited: Table }>>;
  board: string | null;
  art: string | null;
  position: Position | null;
  faults: Fault[];
  parent: string | null;
  differences: { topic: string; subject: string; before: string; after: string }[];
  parentTotals: Total[];
  undo: string | null;
  redo: string | null;
  busy: string | null;
  crash: string;
  jobs: Partial<Record<"install" | "build" | "playtest", Job>>;
}

export interface Field {
  kind:
    | "table"
    | "entries"
    | "list"
    | "number"
    | "text"
    | "switch"
    | "choice"
    | "name"
    | "colour"
    | "flag"
    | "toml";
  key?: string;
  label?: string;
  help?: string;
  default?: Value;
  isRequired?: boolean;
  canBeOff?: boolean;
  fields?: Field[];
  item?: Field;
  keyedBy?: Field;
  defines?: boolean;
  names?: string;
  choices?: string[];
  least?: number;
  most?: number;
  isWhole?: boolean;
  isLong?: boolean;
  canBeAll?: boolean;
}

export interface Forms {
  sections: Record<string, { keys: Keys; field: Field }[]>;
  scenario: Field;
  board: Field;
}

export interface Card {
  key: string;
  name: string;
  description: string;
  isBundled: boolean;
}

export interface Province {
  country: string;
  name: string;
  rings: number[][];
}

export interface SetUp {
  rows: { nation: string; territory: string; units: Record<string, number> }[];
  notes: string[];
  faults: string[];
}

// The page's own.

/** A spot on the board, with what is there. */
export interface Spot {
  at: Point;
  territory: Territory | undefined;
  /** Screen pixels to one of the board. */
  scale: number;
}

export interface Drag {
  draw(pen: CanvasRenderingContext2D, over: Spot): void;
  drop(on: Spot): void;
}

/** What the pointer does on the map. */
export interface Tool {
  name: string;
  hint?: string;
  /** Whether a press here takes hold of something, rather than moving the map. */
  grab?(spot: Spot): (() => Drag) | undefined;
  click(spot: Spot): void;
  finish?(): void;
  describe?(spot: Spot): string | undefined;
  draw?(pen: CanvasRenderingContext2D, scale: number, over: Spot | undefined): void;
}
