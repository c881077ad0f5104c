/** All that a person has chosen and written. Links, drafts and steps of history each hold one. */

export interface Choices {
  readonly engine: string;
  readonly format: string;
  readonly theme: string;
  readonly idPrefix: string;
  readonly enhance: boolean;
  readonly exact: boolean;
  /** Whether dot and loom are shown side by side, whatever the engine. */
  readonly compare: boolean;
}

export interface State extends Choices {
  readonly source: string;
}

export const BLANK: State = {
  source: "",
  engine: "dot",
  format: "svg",
  theme: "",
  idPrefix: "",
  enhance: false,
  exact: false,
  compare: false,
};
