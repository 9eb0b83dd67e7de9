// All that needs the libraries for zips, gzip and text encodings.
export { readFileWith } from './readFileWith'
export { isZip } from './zip/directory'
export { patternPaths } from './zip/readZip'
