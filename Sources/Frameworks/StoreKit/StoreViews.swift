import SwiftUI

/// `prefersPromotionalIcon` has no effect: a `.storekit` file has no pictures.
public struct ProductView<Icon: View>: View {
    private let product: Product?
    private let icon: Icon

    public init(
        _ product: Product, prefersPromotionalIcon: Bool = false, @ViewBuilder icon: () -> Icon = { EmptyView() }
    ) { (self.product, self.icon) = (product, icon()) }

    public init(id: Product.ID, prefersPromotionalIcon: Bool = false, @ViewBuilder icon: () -> Icon = { EmptyView() }) {
        (product, self.icon) = (Product.all.first { $0.id == id }, icon())
    }

    public var body: some View {
        HStack(spacing: 16) {
            icon.frame(maxWidth: 105, maxHeight: 105)
            VStack(alignment: .leading, spacing: 2) {
                Text(verbatim: product?.displayName ?? "Unavailable")
                Text(verbatim: product?.description ?? "").font(.footnote).foregroundStyle(.secondary)
                if let product {
                    BuyButton(product: product, title: product.displayPrice).buttonStyle(.bordered).buttonBorderShape(
                        .capsule
                    ).font(.subheadline.bold()).padding(.top, 6)
                }
            }
        }
        .onUpdate { _, _ in Fidelity.approximate("the look of StoreKit's views") }
    }
}

public struct StoreView<Icon: View>: View {
    private let products: [Product]
    private let icon: (Product) -> Icon

    public init(
        products: some Collection<Product>, @ViewBuilder icon: @escaping (Product) -> Icon = { _ in EmptyView() }
    ) { (self.products, self.icon) = (Array(products), icon) }

    public init(ids: some Collection<Product.ID>, @ViewBuilder icon: @escaping (Product) -> Icon = { _ in EmptyView() })
    {
        let all = Product.all
        self.init(products: ids.compactMap { id in all.first { $0.id == id } }, icon: icon)
    }

    public var body: some View {
        ScrollView {
            VStack(alignment: .leading, spacing: 20) {
                ForEach(products) { product in ProductView(product) { icon(product) } }
            }.frame(maxWidth: .infinity, alignment: .leading).padding()
        }
    }
}

public struct SubscriptionStoreView<Content: View>: View {
    private let products: [Product]
    private let marketing: Content
    @State private var chosen: Int = 0

    public init(subscriptions: some Collection<Product>, @ViewBuilder marketingContent: () -> Content = { EmptyView() })
    { (products, marketing) = (Array(subscriptions), marketingContent()) }

    public init(groupID: String, @ViewBuilder marketingContent: () -> Content = { EmptyView() }) {
        self.init(
            subscriptions: Product.all.filter { $0.subscription?.subscriptionGroupID == groupID },
            marketingContent: marketingContent)
    }

    public init(productIDs: some Collection<Product.ID>, @ViewBuilder marketingContent: () -> Content = { EmptyView() })
    {
        self.init(subscriptions: Product.all.filter { productIDs.contains($0.id) }, marketingContent: marketingContent)
    }

    public var body: some View {
        VStack(spacing: 12) {
            VStack { marketing }.frame(maxHeight: .infinity)
            ForEach(products.indices, id: \.self) { index in
                Button {
                    chosen = index
                } label: {
                    option(products[index], isChosen: index == chosen)
                }.buttonStyle(.plain)
            }
            if products.indices.contains(chosen) {
                BuyButton(product: products[chosen], title: "Subscribe").buttonStyle(.borderedProminent).buttonSizing(
                    .flexible
                ).controlSize(.large)
            }
        }
        .padding().onUpdate { _, _ in Fidelity.approximate("the look of StoreKit's views") }
    }

    private func option(_ product: Product, isChosen: Bool) -> some View {
        HStack {
            VStack(alignment: .leading) {
                Text(verbatim: product.displayName).font(.headline)
                Text(
                    verbatim: product.displayPrice
                        + (product.subscription.map(\.subscriptionPeriod).map {
                            $0.value == 1 ? "/\($0.unit)" : "/\($0.value) \($0.unit)s"
                        } ?? "")
                ).font(.subheadline)
            }
            Spacer()
            Image(systemName: isChosen ? "checkmark.circle.fill" : "circle").font(.title2).foregroundStyle(.tint)
        }
        .padding().background(Color(system: .secondaryBackground), in: RoundedRectangle(cornerRadius: 14))
    }
}

private struct BuyButton: View {
    let product: Product
    let title: String

    var body: some View { Button(title) { Task { _ = try? await product.purchase() } } }
}
