import type { PatternData } from '../pattern/pattern'

/** Whether a pattern's comments may hold a script that pastes cells. It spares other pages a download. */
export const mayHavePastes = ({ comments }: PatternData): boolean =>
  comments.some((line) => line.includes('[[')) && comments.some((line) => line.includes('PASTE'))
