/// Without Objective-C nothing is released later, so there is no pool to drain.
public func autoreleasepool<Result, Failure>(invoking body: () throws(Failure) -> Result) throws(Failure) -> Result {
    try body()
}
