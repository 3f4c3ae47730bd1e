export default function Stamp() {
  return <p className="note">Club inside the guest</p>;
}
