export type { PictureOptions } from './layout'
export { patternToGif, type GifOptions } from './patternToGif'
export { patternToPng } from './patternToPng'
