// The part of the tools that loads on demand.
export { selectGesture } from './selectGesture'
export { strokeGesture } from './strokeGesture'
