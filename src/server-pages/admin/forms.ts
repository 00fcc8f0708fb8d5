/** A listener for a form with one field. The form is never sent, so its text cannot reach the address. */
export function onSubmit(use: (text: string, field: HTMLInputElement) => unknown): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).querySelector('input')!;
    use(field.value.trim(), field);
  };
}
