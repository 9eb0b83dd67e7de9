// What a board has no use for until someone points at it, focuses it or edits it.
export { selectGesture } from '../input/selectGesture'
export { drawMarks } from '../render/drawMarks'
export { newsOf } from './news'
