import { checkTextSize } from '../textSize'

/** Letters are kept as codes until there are so many, since many short strings are slow to join. */
const CHUNK_LENGTH = 2 ** 12

/** Collects a file's text, and refuses one that would be too large to read back. */
export class Output {
  private readonly chunks: string[]
  /** The bytes that the chunks take in UTF-8. */
  private size: number
  private readonly codes: number[] = []
  private count = 0

  /** `advice` follows the refusal. */
  constructor(
    head: string,
    private readonly advice = ' Macrocell may be smaller.',
  ) {
    this.chunks = [head]
    this.size = new Blob([head]).size
    this.expect(0)
  }

  /** Refuses at once if so many more bytes would be too many. */
  expect(bytes: number): void {
    checkTextSize(this.size + this.count + bytes, this.advice)
  }

  write(text: string): void {
    for (let index = 0; index < text.length; index++) {
      this.codes[this.count++] = text.charCodeAt(index)
      if (this.count === CHUNK_LENGTH) this.endChunk()
    }
  }

  toString(): string {
    this.codes.length = this.count
    this.endChunk()
    return this.chunks.join('')
  }

  private endChunk(): void {
    this.expect(0)
    this.chunks.push(String.fromCharCode(...this.codes))
    this.size += this.count
    this.count = 0
  }
}
