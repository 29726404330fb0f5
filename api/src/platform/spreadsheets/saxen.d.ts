// The library ships no types.
declare module 'saxen' {
  export class Parser {
    on(event: 'openTag', listener: (name: string, attributes: () => Record<string, string>) => void): void;
    write(xml: string): void;
  }
}
