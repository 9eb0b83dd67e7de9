// These are thrown to unwind whatever is building squares. Its results stay, so a retry loses little.

export const PAST_DEADLINE = Symbol('The deadline has passed.')
/** The store must be collected, and that is done with nothing in flight. */
export const STORE_FULL = Symbol('The node store is full.')
