export const LANGUAGES: Readonly<Partial<Record<string, () => Promise<unknown>>>> = {};
