/** A prop, field, method or command. */
export interface Member {
  name: string
  /** What follows the name in its declaration, such as `?: number` or `(x: number): void`. */
  type: string
  /** In Markdown, and empty if there is none. */
  doc: string
}

export type Kind = 'component' | 'hook' | 'function' | 'constant' | 'type' | 'class' | 'variable'

/** One name in the reference. A 'class' or a 'variable' is one of CSS. */
export interface Item {
  name: string
  kind: Kind
  /** The entries that have it. A type that is only named by an export has none. */
  entries: string[]
  signature: string
  doc: string
  members: Member[]
}
