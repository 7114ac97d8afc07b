// The page's own types. Those of the view are written from Python by scripts/page_types.py.

type Attributes = Record<string, string | number | boolean | null | undefined>;
type Described = { space: string; tag: string; attributes: Attributes; children: Piece[] };
type Piece = Described | string;
type Content = Piece | number | false | null | undefined | Content[];

type CountState = States["body-count"];
type PartyState = States["body-party"];

/** One of a remote's keys. With none of `button`, `opens` and `act`, it is greyed. */
type Key = {
  /** What it is known by, for as long as it keeps its element. */
  name: string;
  label: string;
  detail?: string | null;
  colour?: string;
  look?: Look;
  /** Whether it has a whole line of the sheet, however short its label. */
  long?: boolean;
  /** What it sends. Blanks that are not `filled` are asked for: `inline`, or else in the sheet. */
  button?: ButtonView;
  filled?: Filled;
  inline?: boolean;
  /** What stands over its field, in place of the blank's label. */
  caption?: string;
  /** Whether the page has dealt with what was typed, so that nothing is sent. */
  instead?(filled: Filled): boolean;
  onObeyed?(filled: Filled): void;
  opens?: Page;
  act?(): void;
};
type Filled = NonNullable<Tap["slots"]>;
type Look = "" | "lead" | "quiet" | "chosen";
type Use = (key: Key) => Promise<boolean>;
/** A test of a button, or its intent. */
type Fits = string | ((button: ButtonView) => boolean);
/** Rows of up to three keys. A null keeps a place free. */
type Pad = (Key | null)[][];

/** A page of the sheet. One that `lapses` closes once it has no keys. */
type Page = {
  title: string;
  keys(scene: Scene): Key[];
  text?(scene: Scene): Content;
  lapses?: boolean;
};

/** All that keys are drawn from. */
type Scene = {
  view: BoardView;
  drawing: Drawing;
  me?: PersonView;
  /** This phone's latest tap that was obeyed. */
  sent?: Key;
  /** The names of the keys that can be seen without the sheet. */
  inView: Set<string>;
};

/** What turns a game's public state into elements and keys. games/plain.js has the defaults. */
type Drawing<S = State> = {
  /** What a colour's owner is called. */
  name(state: S, colour: string): string;
  /** The few words beside the game's title. */
  stage(state: S): string | null;
  /** The colour that is playing, if any one is. */
  turn(state: S, me?: PersonView): string | null;
  /** Here, and for `turn` and `focus`, `me` is given on a person's own phone. */
  headline(state: S, me?: PersonView): string;
  figure(state: S): Content;
  standings(state: S): Content;
  /** What every screen must show, such as the question. */
  focus?(state: S, people: PersonView[], me?: PersonView): Content;
  /** The score in a line or two, for a phone. */
  scores?(state: S, people: PersonView[]): Content;
  /** A few facts about one colour, for its own phone. */
  own?(state: S, colour: string): (string | false)[];
  timers?: Record<string, string>;
  /** What a person is wanted for, if anything. Their phone buzzes when it changes. */
  call(state: S, me: PersonView): string | false;
  pad(scene: Scene, state: S): Pad;
  /** The keys of something that has come up, which go above the pad. */
  prompt?(scene: Scene, state: S): Key[];
  /** The drawers of the sheet, one inside another, that a button is kept in. */
  drawers?(button: ButtonView, state: S): string[] | undefined;
  /** What a drawer shows under its keys. */
  beside?(drawer: string, state: S): Content;
};
type Drawings = { [Game in keyof States]?: Partial<Drawing<States[Game]>> };
