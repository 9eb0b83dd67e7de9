export { parseFile } from '@engine/formats'
