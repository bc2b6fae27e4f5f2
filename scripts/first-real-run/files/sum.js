export function sum(numbers) {
  return numbers.reduce((total, number) => total + number);
}
