export const notices = (_goroot: string): string => "";
